"""The typeface of PDF and HTML reports. It comes in a package, so no font needs to be installed."""

from importlib.resources import files
from pathlib import Path

# Every regional edition of Noto Sans CJK holds all of Hangul; the language tag picks Korean forms.
FAMILY = "Noto Sans CJK JP"
FILES = {
    400: Path(str(files("noto_cjk_sans_jp_regular") / "NotoSansCJKjp-Regular.otf")),
    700: Path(str(files("noto_cjk_sans_jp_bold") / "NotoSansCJKjp-Bold.otf")),
}
