import csv
import io
import json
import os
import stat
import tracemalloc
import zipfile

import pytest
from python_calamine import CalamineWorkbook

from interviewer.errors import InputError, StorageError
from interviewer.reports import TABLE_FORMATS, render_ranking, render_table, save, write_table
from interviewer.state_contract import Grade, Language
from tests.reports.samples import sample_ranking

ROWS = [
    {"id": "007", "score": 0.75, "grade": Grade.EXCELLENT, "evidence": ("인덱스, 추가.", 'Said "no".')},
    {"id": "-2", "score": float("nan"), "grade": None, "evidence": (), "error": "No answer."},
]
FORMULAS = ["=SUM(A1:A9)", "+1+1", "-1+1", "@SUM(1)", "\t=1", "\r=1", "{=1+1}", "<r><t>x</t></r>"]


def csv_rows(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"), newline="")))


def sheet_rows(data, index=0):
    header, *rows = (
        CalamineWorkbook.from_filelike(io.BytesIO(data))
        .get_sheet_by_index(index, load_merged_cells=False)
        .to_python()
    )
    return [dict(zip(header, row, strict=True)) for row in rows]


def test_rows_keep_their_values_and_a_late_column_is_not_lost():
    first = {"id": "007", "grade": "excellent", "evidence": '인덱스, 추가.\nSaid "no".', "error": ""}
    second = {"id": "-2", "score": "", "grade": "", "evidence": "", "error": "No answer."}
    assert csv_rows(render_table(iter(ROWS), ".csv")) == [first | {"score": "0.75"}, second]
    assert sheet_rows(render_table(iter(ROWS), ".XLSX")) == [first | {"score": 0.75}, second]


def test_jsonl_is_one_strict_json_object_a_line():
    rows = [*ROWS, {"id": "a\u2028b\x85\n=c"}]
    lines = [json.loads(line) for line in render_table(rows, ".jsonl").decode().splitlines()]
    assert lines[0]["evidence"] == list(ROWS[0]["evidence"])
    assert lines[1]["score"] is None
    assert lines[2] == rows[2]


def test_formulas_stay_text_in_cells_lists_and_headers():
    rows = [{"=name": formula, "evidence": [formula]} for formula in FORMULAS]
    for row in csv.reader(io.StringIO(render_table(rows, ".csv").decode("utf-8-sig"), newline="")):
        assert not any(cell.lstrip().startswith(tuple("=+-@")) for cell in row)
    data = render_table(rows, ".xlsx")
    assert b"<f" not in zipfile.ZipFile(io.BytesIO(data)).read("xl/worksheets/sheet1.xml")
    assert [row["=name"].strip() for row in sheet_rows(data)] == [each.strip() for each in FORMULAS]


def test_cell_that_excel_cannot_hold_is_visibly_cut():
    [row] = sheet_rows(render_table([{"evidence": "\x00" + "가" * 40_000}], ".xlsx"))
    assert row["evidence"] == "\\x00" + "가" * 32_762 + "…"


@pytest.mark.parametrize("suffix", TABLE_FORMATS)
def test_ten_times_the_rows_take_no_more_memory(tmp_path, suffix):
    def peak(count):
        tracemalloc.start()
        write_table(({"id": f"{n}" * 200} for n in range(count)), tmp_path / f"out{suffix}")
        most = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return most

    peak(1)
    assert peak(5000) < peak(500) + 200_000


@pytest.mark.parametrize("suffix", TABLE_FORMATS)
def test_failure_halfway_leaves_the_earlier_file(tmp_path, suffix):
    def rows():
        yield ROWS[0]
        raise KeyboardInterrupt

    path = save(b"earlier", tmp_path / f"out{suffix}")
    with pytest.raises(KeyboardInterrupt):
        write_table(rows(), path)
    assert [each.read_bytes() for each in tmp_path.iterdir()] == [b"earlier"]


@pytest.mark.skipif(os.name != "posix", reason="needs POSIX permissions")
def test_saved_file_is_private_even_over_a_public_one(tmp_path):
    path = save(b"old", tmp_path / "new folder" / "보고서.md")
    path.chmod(0o644)
    assert save(b"new", str(path)).read_bytes() == b"new"
    assert stat.S_IMODE(path.stat().st_mode) == 0o600


def test_bad_place_is_named_before_any_row_is_taken(tmp_path):
    rows = iter(ROWS)
    (tmp_path / "folder.csv").mkdir()
    with pytest.raises(InputError, match=r"folder\.csv: it is a folder"):
        write_table(rows, tmp_path / "folder.csv")
    with pytest.raises(InputError, match=r"\.csv, \.xlsx, \.jsonl"):
        write_table(rows, tmp_path / "out.xls")
    with pytest.raises(StorageError, match=r"out\.csv"):
        write_table(rows, save(b"", tmp_path / "file") / "out.csv")
    assert list(rows) == ROWS


def test_ranking_csv_has_english_names_and_opens_as_utf8_in_excel():
    data = render_ranking(sample_ranking(Language.KO), ".csv")
    ranked, incomplete, failed = csv_rows(data)
    assert data.startswith(b"\xef\xbb\xbfcandidate,total,coverage,rank,")
    assert list(ranked.values())[:11] == [
        "한서윤",
        "72.5",
        "1.0",
        "1",
        "60.0",
        "85.0",
        "ranked",
        "advance",
        "true",
        "90.0",
        "0.0",
    ]
    assert (incomplete["candidate"], incomplete["total"], incomplete["score: 장애 대응"]) == (
        "'=SUM(A1:A9)",
        "",
        "",
    )
    assert (failed["standing"], failed["error"]) == ("failed", "broken.vtt is empty.")


def test_ranking_xlsx_is_in_the_jobs_language_and_tells_zero_from_unknown():
    data = render_ranking(sample_ranking(Language.KO).replace(left_out=("q3",)), ".xlsx")
    ranked, incomplete, failed = sheet_rows(data)
    assert (ranked["총점"], ranked["장애 대응"], ranked["추천 의견"]) == (72.5, 0, "다음 전형 진행")
    assert (incomplete["지원자"], incomplete["장애 대응"], incomplete["순위"]) == (
        "=SUM(A1:A9)",
        "평가 안 됨",
        "",
    )
    assert failed["오류"] == "broken.vtt is empty."
    assert list(sheet_rows(data, 1)[-1].values()) == ["총점에서 제외", "q3"]
