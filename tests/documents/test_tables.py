import csv
import io

import pandas
import pytest
import xlsxwriter
from hypothesis import given
from hypothesis import strategies as st

from interviewer.documents import Row, Upload, read_table
from interviewer.errors import InputError

COLUMNS = ("question", "answer")


def rows_of(name, data, optional=()):
    return list(read_table(Upload(name, data.encode() if isinstance(data, str) else data), COLUMNS, optional))


def pairs(rows):
    return [(row["question"], row["answer"]) for row in rows]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "cp949", "utf-16"])
@pytest.mark.parametrize("separator", ",;\t|")
def test_a_table_with_a_title_and_empty_rows_reads_like_a_clean_one(separator, encoding):
    text = "면접 결과, 3월\r\n\r\n 질문 ~ANSWER (text)\r\n~\r\n"
    text += '강점은?~"꼼꼼함, 끈기\r\n그리고 체력"\r\n약점은?~\r\n'
    rows = rows_of("rows.csv", text.replace("~", separator).encode(encoding))
    assert pairs(rows) == [("강점은?", "꼼꼼함, 끈기\n그리고 체력"), ("약점은?", "")]
    assert [row.line for row in rows] == [5, 7]


def test_korean_far_down_a_file_is_decoded():
    data = ("question,answer\n" + f"q,{'a' * 999}\n" * 600 + "강점은 무엇인가요?,꼼꼼합니다\n").encode(
        "cp949"
    )
    assert rows_of("rows.csv", data)[-1]["answer"] == "꼼꼼합니다"


def test_a_workbook_is_read_from_the_sheet_that_has_the_columns():
    with xlsxwriter.Workbook(stream := io.BytesIO()) as book:
        book.add_worksheet().write(0, 0, "Read me")
        sheet = book.add_worksheet()
        sheet.write_row(2, 1, ["No.", "Question", "답변", "Gender"])
        sheet.write_row(4, 1, [7, "Why?", "Because.", "f"])
    (row,) = rows_of("rows.xlsx", stream.getvalue(), ["id"])
    assert (row.line, row["id"], row["answer"], row.others) == (5, "7", "Because.", {"Gender": "f"})


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rows.jsonl", '{"question":"a","answer":"b"}\n{"question":\n{"Question":"c","답변":"d"}'),
        ("rows.jsonl", '{"question":"a","answer":"b"}\n{"question":"x"}\n{"question":"c","answer":"d"}'),
        ("rows.csv", 'question,answer\na,b\nx,"never closed\nc,d\n'),
        ("rows.csv", 'question,answer\na,b\nx,"never closed\nc,"d"\n'),
        ("rows.csv", "question,answer\na,b\nx,one, two\nc,d\n"),
    ],
)
def test_one_bad_row_is_one_error(name, text):
    first, bad, last = rows_of(name, text)
    assert pairs([first, last]) == [("a", "b"), ("c", "d")]
    assert (first.error, last.error) == ("", "")
    assert bad.error.startswith(f"Line {bad.line} ")


@pytest.mark.parametrize(
    ("header", "cause"), [("question,notes", "'answer'"), ("question,answer,Answer", "more than one")]
)
def test_a_missing_or_doubled_column_is_named(header, cause):
    with pytest.raises(InputError, match=cause):
        rows_of("rows.csv", f"{header}\na,b\n")


def test_dicts_and_data_frames_match_headers_and_read_nan_as_empty():
    frame = pandas.DataFrame({"질문": ["a", "b"], "Answer": ["c", None]})
    for source in (frame, frame.to_dict("records")):
        assert pairs(read_table(source, COLUMNS)) == [("a", "c"), ("b", "")]


@pytest.mark.parametrize(
    "cell", [["a b", "c"], '["a b", "c"]', "['a b', 'c']", "- a b\n- c", "1. a b\n2. c", "a b | c", "a b; c;"]
)
def test_a_list_is_read_however_a_cell_holds_it(cell):
    assert Row(1, {"criteria": cell}).entries("criteria") == ("a b", "c")


def test_numbers_are_read_as_people_write_them_unless_ambiguous():
    assert [Row(1, {"n": cell}).number("n") for cell in (0.5, "0,5", "50%", "")] == [0.5, 0.5, 0.5, None]
    with pytest.raises(InputError, match="Line 4"):
        Row(4, {"n": "1,234"}).number("n")


CELLS = st.text('ab ,;"\n\t|가나', min_size=1).map(str.strip).filter(bool)


@given(st.lists(st.tuples(CELLS, CELLS), max_size=5), st.sampled_from(",;\t"))
def test_what_a_csv_writer_wrote_is_read_back(written, separator):
    csv.writer(stream := io.StringIO(), delimiter=separator).writerows([COLUMNS, *written])
    assert pairs(rows_of("rows.csv", stream.getvalue())) == written


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("rows.csv", "```\nid,question,answer,human\n1,a,b,1\n합계,,,1\n```\n"),
        ("rows.jsonl", '// exported\n{"question": "a", "answer": "b"},\n\n'),
        ("rows.jsonl", '[\n{\n"question": "a",\n"answer": "b"\n}\n]'),
    ],
)
def test_totals_fences_and_comments_are_no_rows(name, text):
    assert pairs(rows_of(name, text)) == [("a", "b")]
