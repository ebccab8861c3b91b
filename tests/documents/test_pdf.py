import io
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pypdfium2
import pytest
import typst

from interviewer.errors import InputError
from tests.documents.files import at, lines_of, pdf, read

needs_ocr = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")
SEEN = at(50, 700, "Built a booking page in JavaScript.")
SCAN = "q 600 0 0 800 0 0 cm /Scan Do Q\n"
PRINTED = ["Managed the night shift of a busy ward", "Trained twelve nurses in wound care"]


def printed(before=""):
    return "".join(at(50, 700 - 30 * row, text, 16, before) for row, text in enumerate(PRINTED))


@pytest.fixture(scope="module")
def scan():
    return pypdfium2.PdfDocument(pdf(printed()))[0].render(scale=2).to_pil().convert("L")


@pytest.mark.parametrize(("main_x", "side_x"), [(40, 420), (220, 40)])
def test_a_sidebar_written_row_by_row_does_not_interleave(main_x, side_x):
    main = ["Experience", "Baker, Crumb Ltd", "Opened two shops.", "Trained six bakers.", "Halved the waste."]
    side = ["Skills", "Sourdough", "Pastry", "Costing", "Rotas"]
    rows = (
        at(main_x, 700 - 14 * n, a) + at(side_x, 700 - 14 * n, b)
        for n, (a, b) in enumerate(zip(main, side, strict=True))
    )
    found = lines_of("cv.pdf", pdf("".join(rows), at(main_x, 700, "Won a regional prize.")))
    assert found == ["## Experience", *main[1:], "Won a regional prize.", "## Skills", *side[1:]]


def test_dates_stay_with_their_employers():
    page = at(50, 700, "Crumb Ltd") + at(50, 686, "Opened two shops.") + at(480, 700, "2019 - 2022")
    assert lines_of("cv.pdf", pdf(page)) == ["Crumb Ltd | 2019 - 2022", "Opened two shops."]


def test_letter_spaced_names_and_headings_read_as_words():
    page = (
        at(50, 740, "M A R A   Q U I L L", 20)
        + at(50, 700, "E X P E R I E N C E")
        + at(50, 680, "Baker at Crumb")
    )
    assert lines_of("cv.pdf", pdf(page))[:2] == ["# MARA QUILL", "## EXPERIENCE"]


def test_odd_spaces_become_plain_ones():
    assert read("cv.pdf", pdf(at(50, 700, r"Ran\t\r the\t\r front\t\r desk"))).text == "Ran the front desk"


def test_typeset_bullets_are_rejoined_with_plain_letters_and_their_nesting():
    long = "Defined an efficient workflow for the finance office that cut the monthly close to four days"
    data = typst.compile(f"#set page(width: 11cm)\n= Experience\n- {long}\n  - Filed reports".encode())
    assert lines_of("cv.pdf", data) == ["## Experience", f"- {long}", "  - Filed reports"]


def test_a_bullet_drawn_as_a_shape_makes_a_list_item():
    assert read("cv.pdf", pdf(f"40 702 3 3 re f {SEEN}")).text == "- Built a booking page in JavaScript."


def test_a_korean_font_that_is_not_embedded_gives_hangul():
    assert (
        read("cv.pdf", pdf(at(50, 700, "재고 관리 업무를 맡았습니다."))).text
        == "재고 관리 업무를 맡았습니다."
    )


@pytest.mark.parametrize(
    "trick",
    [
        at(50, 600, "Kafka expert", before="1 g"),
        at(50, 600, "Kafka expert", before="0.97 g"),
        at(52, 701, "Kafka expert", before="1 g"),
        at(50, 600, "Kafka expert", size=1),
        at(50, 600, "Kafka expert", before="3 Tr"),
        at(50, 900, "Kafka expert"),
        at(50, 600, "Kafka expert") + "1 g 40 590 200 30 re f",
        "40 590 200 30 re f " + at(50, 600, "Kafka expert"),
    ],
    ids=["white", "near-white", "overlapping", "tiny", "invisible", "off-page", "covered", "black-on-black"],
)
def test_text_that_cannot_be_seen_is_left_out_and_reported(trick):
    document = read("cv.pdf", pdf(trick + " 0 g " + SEEN))
    assert (document.text, document.hidden) == ("Built a booking page in JavaScript.", "Kafka expert")
    assert "hidden text" in document.warnings[0]
    assert "Kafka" not in document.warnings[0]


def test_white_text_on_a_dark_sidebar_is_kept():
    document = read("cv.pdf", pdf("0.1 0.2 0.3 rg 0 0 200 800 re f " + at(20, 700, "Payroll", before="1 g")))
    assert (document.text, document.warnings) == ("Payroll", ())


def test_a_scans_text_layer_is_kept_but_not_words_on_its_blank_paper(scan, monkeypatch):
    monkeypatch.setenv("PATH", "")
    document = read("cv.pdf", pdf(SCAN + printed("3 Tr") + at(50, 200, "Kafka", before="3 Tr"), picture=scan))
    assert (document.text.split("\n"), document.hidden, len(document.warnings)) == (PRINTED, "Kafka", 1)


@needs_ocr
@pytest.mark.parametrize("name", ["cv.pdf", "cv.png"])
def test_a_scan_is_read_by_ocr(scan, name):
    scan.save(image := io.BytesIO(), "PNG")
    document = read(name, pdf(SCAN, picture=scan) if name == "cv.pdf" else image.getvalue())
    assert document.text.split() == " ".join(PRINTED).split()
    assert "OCR" in document.warnings[0]


@needs_ocr
def test_scanned_pages_that_are_read_side_by_side_keep_their_places(scan):
    document = read("cv.pdf", pdf(SCAN, at(50, 400, "Between the scans."), SCAN, picture=scan))
    assert document.text.split() == " ".join([*PRINTED, "Between the scans.", *PRINTED]).split()


def test_without_tesseract_a_scan_is_refused_and_a_scanned_page_is_reported(scan, monkeypatch):
    monkeypatch.setenv("PATH", "")
    with pytest.raises(InputError, match=r"scan.*Tesseract"):
        read("cv.pdf", pdf(SCAN, picture=scan))
    assert "pages: 2" in read("cv.pdf", pdf(SEEN, SCAN, picture=scan)).warnings[0]


def test_a_password_and_too_many_pages_are_named():
    lock = f"/ID[<00><00>]/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>"
    with pytest.raises(InputError, match="password"):
        read("cv.pdf", pdf(SEEN, trailer=lock))
    with pytest.raises(InputError, match="101 pages"):
        read("cv.pdf", pdf(*[SEEN] * 101))


def test_threads_read_side_by_side():
    texts = [f"Resume number {number}" for number in range(12)]
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda text: read("cv.pdf", pdf(at(50, 700, text))).text, texts)) == texts


@pytest.mark.parametrize(("end", "start"), [("네 건으로 줄였", "습니다."), ("네 건으로", "줄였습니다.")])
def test_a_wrapped_korean_line_is_rejoined_inside_or_between_words(end, start):
    opening = "출고 검수 절차를 새로 설계하여 오배송을 "
    page = at(50, 700, opening + end) + at(50, 686, start)
    assert read("cv.pdf", pdf(page)).text == opening + "네 건으로 줄였습니다."


def test_the_cells_of_a_ruled_table_stay_apart_and_whole():
    duties = "Filed the customs papers for two ports and cut the yearly duty by a tenth"
    source = (
        f"#table(columns: (auto, auto, 4cm), [2017-2019], [Gaon], [{duties}], [2020], [Nuri], [Ran stock])"
    )
    found = lines_of("cv.pdf", typst.compile(source.encode()))
    assert found == [f"2017-2019 | Gaon | {duties}", "2020 | Nuri | Ran stock"]


@needs_ocr
def test_a_scan_that_is_upside_down_is_turned(scan):
    scan.crop((0, 100, 800, 400)).rotate(180).save(image := io.BytesIO(), "PNG")
    assert read("cv.png", image.getvalue()).text.split() == " ".join(PRINTED).split()


@needs_ocr
def test_a_korean_scan_is_read():
    lines = [
        "물류 센터에서 재고를 관리했습니다.",
        "신입 사원 다섯 명을 교육했습니다.",
        "배송 지연을 줄였습니다.",
    ]
    source = "#set page(width: 12cm, height: 5cm, margin: 1cm)\n" + "\n\n".join(lines)
    image = typst.compile(source.encode(), format="png", ppi=150)
    languages = subprocess.run(["tesseract", "--list-langs"], capture_output=True, text=True).stdout
    if (
        "kor" not in languages.split()
        or not shutil.which("fc-list")
        or not subprocess.check_output(["fc-list", ":lang=ko"])
    ):
        pytest.skip("Tesseract's Korean data or a Korean font is not installed")
    found = "".join(read("cv.png", image).text.split())
    assert all(word in found for word in ("센터", "신입", "배송"))
