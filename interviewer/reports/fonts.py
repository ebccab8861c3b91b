"""The typeface of PDF and HTML reports. It comes in a package, so no font needs to be installed."""

from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path

import uharfbuzz

# Every regional edition of Noto Sans CJK holds all of Hangul; the language tag picks Korean forms.
FAMILY = "Noto Sans CJK JP"
FILES = {
    400: Path(str(files("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf")),
    700: Path(str(files("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf")),
}


def subset(weight: int, characters: Iterable[str]) -> bytes:
    """The font with only these characters: for a report, tens of kilobytes in place of sixteen megabytes."""
    wanted = uharfbuzz.SubsetInput()
    wanted.unicode_set.update(set(map(ord, characters)))
    wanted.flags = uharfbuzz.SubsetFlags.NO_HINTING | uharfbuzz.SubsetFlags.NO_LAYOUT_CLOSURE
    face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(FILES[weight]))
    return bytes(uharfbuzz.subset(face, wanted).blob.data)
