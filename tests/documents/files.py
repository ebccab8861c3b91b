"""Builds small files in each format. Every person in them is fictional."""

import io
import struct
import zipfile

from interviewer.documents import Upload, read_document

WORD = 'xmlns:w="urn:w" xmlns:mc="urn:mc" xmlns:a="urn:a"'


def read(name, data):
    return read_document(Upload(name, data.encode() if isinstance(data, str) else data))


def lines_of(name, data):
    return [line for line in read(name, data).text.split("\n") if line]


def zipped(parts):
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return stream.getvalue()


def run(text, properties=""):
    return f"<w:r><w:rPr>{properties}</w:rPr><w:t>{text}</w:t></w:r>"


def para(*runs, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{''.join(r if r[0] == '<' else run(r) for r in runs)}</w:p>"


def docx(body, **parts):
    parts = {"document": f"<w:body>{body}</w:body>", **parts}
    return zipped({f"word/{name}.xml": f"<w:part {WORD}>{xml}</w:part>" for name, xml in parts.items()})


def at(x, y, text, size=10, before=""):
    """Text in a PDF's own drawing language."""
    font, string = ("F1", f"({text})") if text.isascii() else ("F2", f"<{text.encode('utf-16-be').hex()}>")
    return f"q BT {before} /{font} {size} Tf {x} {y} Td {string} Tj ET Q\n"


def pdf(*pages, picture=None, trailer=""):
    korean = (
        "<</Type/Font/Subtype/Type0/BaseFont/HYSMyeongJo-Medium/Encoding/UniKS-UCS2-H/DescendantFonts["
        "<</Type/Font/Subtype/CIDFontType0/BaseFont/HYSMyeongJo-Medium/CIDSystemInfo<</Registry(Adobe)"
        "/Ordering(Korea1)/Supplement 1>>/FontDescriptor<</Type/FontDescriptor/Flags 6/Ascent 752"
        "/Descent -271/FontName/HYSMyeongJo-Medium/FontBBox[0 -148 1001 880]>>>>]>>"
    )
    latin = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>"
    width, height, pixels = (*picture.size, picture.tobytes().hex()) if picture else (1, 1, "ff")
    kids = " ".join(f"{4 + 2 * number} 0 R" for number in range(len(pages)))
    objects = [
        "<</Type/Catalog/Pages 2 0 R>>",
        f"<</Type/Pages/Count {len(pages)}/Kids[{kids}]>>",
        f"<</Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceGray/BitsPerComponent 8"
        f"/Filter/ASCIIHexDecode/Length {len(pixels)}>>stream\n{pixels}\nendstream",
    ]
    for page in pages:
        resources = f"<</Font<</F1 {latin}/F2 {korean}>>/XObject<</Scan 3 0 R>>>>"
        objects += [
            "<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 800]"
            f"/Resources{resources}/Contents {len(objects) + 2} 0 R>>",
            f"<</Length {len(page)}>>stream\n{page}\nendstream",
        ]
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode()


def record(kind, level, payload):
    return struct.pack("<I", kind | level << 10 | len(payload) << 20) + payload


def hwp(information, section, flags=0):
    """A compound file: a table of sectors, two of directory, and eight for each stream."""
    header = b"HWP Document File".ljust(32, b"\0") + struct.pack("<II", 0x05000300, flags)
    free, end = 0xFFFFFFFF, 0xFFFFFFFE

    def entry(name, kind, right=free, child=free, start=end, size=0):
        label = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBBIII36xIQ", label, len(label), kind, 1, free, right, child, start, size)

    directory = [
        entry("Root Entry", 5, child=1),
        entry("DocInfo", 2, right=2, start=3, size=4096),
        entry("BodyText", 1, right=3, child=4),
        entry("FileHeader", 2, start=11, size=4096),
        entry("Section0", 2, start=19, size=4096),
    ]
    chain = [0xFFFFFFFD, 2, end, *(end if (n - 2) % 8 == 0 else n + 1 for n in range(3, 27))]
    start = bytes.fromhex("d0cf11e0a1b11ae1") + struct.pack(
        "<16x5H6x10I", 0x3E, 3, 0xFFFE, 9, 6, 0, 1, 1, 0, 4096, end, 0, end, 0, 0
    )
    return b"".join(
        [
            start.ljust(512, b"\xff"),
            struct.pack("<27I", *chain).ljust(512, b"\xff"),
            b"".join(directory).ljust(1024, b"\0"),
            *(stream.ljust(4096, b"\0") for stream in (information, header, section)),
        ]
    )
