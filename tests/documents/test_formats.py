import json
import struct

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from interviewer.documents import Upload, pasted, read_document, read_documents
from interviewer.errors import InputError
from tests.documents.files import at, docx, hwp, lines_of, para, pdf, read, record, run, zipped

WHITE = '<w:color w:val="FFFFFF"/>'


def hwp_paragraph(text, level=0, shape=0):
    body = record(67, level + 1, f"{text}\r".encode("utf-16-le"))
    return record(66, level, bytes(22)) + body + record(68, level + 1, struct.pack("<II", 0, shape))


def hwp_file(flags=0):
    shapes = (record(21, 0, struct.pack("<42xi6xI4xI", 1000, ink, 0xFFFFFFFF)) for ink in (0, 0xFFFFFF))
    cells = (record(72, 2, bytes(34)) + hwp_paragraph(text, 2) for text in ("성명", "한가람"))
    table = record(71, 1, b" lbt") + record(77, 2, bytes(8)) + b"".join(cells)
    box = record(71, 1, b" osg") + hwp_paragraph("글상자 내용", 2)
    return hwp(b"".join(shapes), hwp_paragraph("경력") + table + box + hwp_paragraph("비밀", shape=1), flags)


def cp949(text):
    return "".join(f"\\'{byte:02x}" for byte in text.encode("cp949"))


def hwpx_paragraph(text, shape=0, holds=""):
    return f'<p><run charPrIDRef="{shape}"><t>{text}</t>{holds}</run></p>'


def word_table(*cells, properties=""):
    row = "".join(f"<w:tc><w:tcPr>{properties}</w:tcPr>{cell}</w:tc>" for cell in cells)
    return f"<w:tbl><w:tr>{row}</w:tr></w:tbl>"


BOX = f"<w:txbxContent>{para('글상자 내용')}</w:txbxContent>"
SAME_PAGE = {
    "cv.docx": docx(
        para("경력")
        + word_table(para("성명"), para("한가람"))
        + para(f"<w:r><mc:Choice>{BOX}</mc:Choice><mc:Fallback>{BOX}</mc:Fallback></w:r>", run("비밀", WHITE))
    ),
    "cv.hwp": hwp_file(),
    "cv.hwpx": zipped(
        {
            "Contents/header.xml": '<head><charPr id="1" height="1000" textColor="#FFFFFF"/></head>',
            "Contents/section0.xml": "<sec>"
            + hwpx_paragraph(
                "경력",
                holds=f"<tbl><tr><tc>{hwpx_paragraph('성명')}</tc>"
                f"<tc>{hwpx_paragraph('한가람')}</tc></tr></tbl>",
            )
            + hwpx_paragraph("비밀", 1, f"<rect><drawText>{hwpx_paragraph('글상자 내용')}</drawText></rect>")
            + "</sec>",
        }
    ),
    "cv.odt": zipped(
        {
            "content.xml": '<d><style name="T1"><text-properties color="#ffffff"/></style>'
            '<h outline-level="2">경력</h><table><table-row><table-cell><p>성명</p></table-cell>'
            "<table-cell><p>한가람</p></table-cell></table-row></table>"
            "<p><frame><text-box><p>글상자 내용</p></text-box></frame>"
            '<span style-name="T1">비밀</span></p></d>'
        }
    ),
    "cv.rtf": (
        r"{\rtf1\ansicpg949{\colortbl;\red255\green255\blue255;}\u44221?\u47141?\par"
        rf"\trowd\cellx1\cellx2\intbl {cp949('성명')}\cell {cp949('한가람')}\cell\row\pard"
        rf"{{\shp{{\*\shpinst{{\shptxt {cp949('글상자 내용')}\par}}}}}}{{\cf1 {cp949('비밀')}}}}}"
    ).encode(),
    "cv.html": "<style>div .x{color:#fff}</style><h2>경력</h2><table><tr><th>성명<td>한가람</table>"
    "<div>글상자 <b>내용</b><p class=x>비밀</div><script>go()</script>".encode("cp949"),
    "cv.md": "경력\n--\n\n|성명|한가람|\n|-|-|\n\n글상자 **내용** "
    '<span style="display:none">비밀</span>'.encode(),
}


@pytest.mark.parametrize("name", SAME_PAGE)
def test_every_format_gives_headings_rows_and_text_boxes_once_and_no_hidden_text(name):
    assert lines_of(name, SAME_PAGE[name]) == ["## 경력", "성명 | 한가람", "글상자 내용"]
    document = read(name, SAME_PAGE[name])
    assert (document.hidden, len(document.warnings)) == ("비밀", 1)


def test_word_headers_are_read_once_and_lists_keep_their_depth():
    items = (para(f"Level {n}", properties=f'<w:numPr><w:ilvl w:val="{n}"/></w:numPr>') for n in (0, 1))
    deleted = para(f"<w:del>{run('Old words')}</w:del>")
    data = docx("".join(items) + deleted, header1=para("Mara Quill"), header2=para("Mara Quill"))
    assert lines_of("CV.DOCX", data) == ["Mara Quill", "- Level 0", "  - Level 1"]


@pytest.mark.parametrize("trick", [WHITE, "<w:vanish/>", '<w:sz w:val="2"/>', '<w:rStyle w:val="Ghost"/>'])
def test_word_hides_text_in_several_ways_but_not_on_a_dark_cell(trick):
    dark = word_table(para(run("Payroll", WHITE)), properties='<w:shd w:fill="203040"/>')
    styles = f'<w:style w:styleId="Ghost"><w:rPr>{WHITE}</w:rPr></w:style>'
    document = read("cv.docx", docx(dark + para(run("Kafka", trick)), styles=styles))
    assert (document.text, document.hidden) == ("Payroll", "Kafka")


@pytest.mark.parametrize("style", ["opacity:0", "font-size:1px", "visibility:hidden", "left:-9999px"])
def test_a_web_page_hides_text_in_several_ways_but_not_on_a_dark_sidebar(style):
    page = (
        f'<aside style="background:#123"><p style="color:white">Payroll</p></aside><p style="{style}">Kafka'
    )
    assert (read("cv.html", page).text, read("cv.html", page).hidden) == ("Payroll", "Kafka")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp949"])
@pytest.mark.parametrize(
    "text", ["한가람\n물류 센터에서 재고를 관리했습니다.", "Mara Quill\nRan the ward’s night shift"]
)
def test_text_reads_the_same_in_any_usual_encoding(text, encoding):
    assert read("cv.txt", text.replace("\n", "\r\n").encode(encoding)).text == text


@pytest.mark.parametrize(
    "text", ["Zoë Müller ran the café – “très bien”", "Résumé of José\nLed the team’s audit"]
)
def test_windows_western_text_is_not_taken_for_korean(text):
    assert read("cv.txt", text.encode("cp1252")).text == text


def test_pasted_bullets_are_rejoined_and_nested():
    text = "• Moved the payroll of four hundred staff to a new\n  Workday system\n    ◦ No late pay\nSkills"
    assert (
        pasted(text).text
        == "- Moved the payroll of four hundred staff to a new Workday system\n  - No late pay\nSkills"
    )


def test_markdown_keeps_angle_brackets_that_are_no_tags():
    assert (
        read("job.md", "* Know `Map<K>` and List<String> in [Java](http://x.example)").text
        == "- Know Map<K> and List<String> in Java"
    )


def test_json_resumes_and_jobs_keep_every_section():
    work = {"name": "Crumb", "position": "Baker", "startDate": "2020-01", "highlights": ["Opened a shop"]}
    resume = {"basics": {"name": "Mara Quill"}, "work": [work], "sideJobs": ["Catering"]}
    assert lines_of("cv.json", json.dumps(resume)) == [
        *("# Mara Quill", "## Experience", "Baker | Crumb | 2020-01 – Present", "- Opened a shop"),
        *("## Side jobs", "- Catering"),
    ]
    job = {"title": "Baker", "qualifications": ["Sourdough"]}
    assert lines_of("job.json", json.dumps(job)) == ["# Baker", "## Qualifications", "- Sourdough"]


def test_several_files_make_one_document_and_a_repeated_one_counts_once():
    first, second = Upload("이력서.txt", "경력 삼 년".encode()), Upload("자기소개서.txt", "소개 글".encode())
    assert read_documents([first, second, first]).text == "경력 삼 년\n\n---\n\n소개 글"


REFUSED = {
    "empty.txt": (b"", "empty"),
    "blank.md": (b" \n", "no text"),
    "old.doc": (hwp_file(), "save it as DOCX"),
    "renamed.docx": (hwp_file(), "legacy"),
    "locked.docx": (hwp_file() + "EncryptedPackage".encode("utf-16-le"), "password"),
    "locked.hwp": (hwp_file(flags=2), "password"),
    "locked.odt": (zipped({"META-INF/manifest.xml": "<encryption-data/>"}), "password"),
    "cut.docx": (SAME_PAGE["cv.docx"][:100], "damaged"),
    "cut.pdf": (b"%PDF-1.4 and no more", "damaged"),
    "cut.png": (b"\x89PNG and no more", "damaged"),
    "other.json": (b"[1]", "not a JSON Resume"),
    "slides.key": (b"x", "not a supported format"),
    "long.txt": (b"word " * 100_001, "limit is 500,000"),
    "endless.docx": (docx("<w:p/>" * 20_001), "20,001 paragraphs"),
    "endless.html": (b"<p>a" * 20_001, "20,001 paragraphs"),
    "packed.docx": (docx(" " * 32_000_000), "unpacked"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_a_file_that_cannot_be_used_gets_one_line_with_its_name_and_the_cause(name):
    data, cause = REFUSED[name]
    with pytest.raises(InputError, match=f"^Cannot read {name}: .*{cause}.*$"):
        read(name, data)


def test_a_missing_file_a_folder_and_an_oversized_file_are_refused(tmp_path):
    with (tmp_path / "big.pdf").open("wb") as big:
        big.truncate(40_000_000)
    for name, cause in {"none.pdf": "no such file", "": "folder", "big.pdf": "limit is 30 MB"}.items():
        with pytest.raises(InputError, match=cause):
            read_document(tmp_path / name)


WHOLE = {**SAME_PAGE, "cv.pdf": pdf(at(50, 700, "Mara Quill"))}


@settings(max_examples=200)
@given(st.sampled_from(sorted(WHOLE)), st.integers(0, 20_000), st.binary(min_size=1, max_size=6))
def test_a_damaged_file_is_read_or_refused_and_never_crashes(name, place, noise):
    place %= len(WHOLE[name])
    try:
        assert read(name, WHOLE[name][:place] + noise + WHOLE[name][place + len(noise) :]).text
    except InputError as error:
        assert name in str(error)


@pytest.mark.parametrize(
    ("name", "encoding"), [("Tuë Laçsâvé", "utf-8"), ("测藩", "utf-8"), ("김솔", "cp949")]
)
def test_one_foreign_name_in_english_text_is_decoded(name, encoding):
    text = "We were back in twenty minutes and it has not happened since.\n" * 12 + name
    assert read("cv.txt", text.encode(encoding)).text.endswith(name)


def test_a_json_resume_with_empty_basics_is_read():
    assert lines_of("cv.json", '{"basics": {"name": null}, "skills": ["Tax"]}') == ["## Skills", "- Tax"]
