"""Rich Text Format, with its tables, text boxes, headers and hidden text."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ..limits import CHARACTERS, PARAGRAPHS, check_count
from ..lines import Content, styled, table
from .package import damaged
from .visibility import WHITE, Colour, Look

_TOKEN = re.compile(
    rb"\\(?P<word>[a-zA-Z]{1,32})(?P<number>-?\d{1,10})? ?|\\(?P<symbol>[^'])|(?P<brace>[{}])"
    rb"|(?P<text>(?:[^\\{}]++|\\'[0-9a-fA-F]{2})++)",
    re.DOTALL,
)
_UNREAD = {"stylesheet", "info", "pict", "objdata", "fldinst", "shprslt", "nonshppict", "sp", "nonesttables"}
# Marked as optional with `\*`, and yet they hold text that is shown.
_READ = {"shpinst", "shptxt", "do", "footnote"}
_CHARACTERS = {
    "tab": "\t",
    "line": "\n",
    "emdash": "—",
    "endash": "–",
    "bullet": "•",
    "nestcell": "\t",
    "nestrow": "\n",
    "lquote": "‘",
    "rquote": "’",
    "ldblquote": "“",
    "rdblquote": "”",
    "~": " ",
    "_": "-",
    "\\": "\\",
    "{": "{",
    "}": "}",
}
_CHARSETS = {129: "cp949", 128: "cp932", 134: "cp936", 136: "cp950", 238: "cp1250", 204: "cp1251"}


@dataclass
class _Group:
    look: Look = field(default_factory=Look)
    shade: Colour | None = None
    destination: str = ""
    font: int = 0
    stand_ins: int = 1


def read(data: bytes) -> Content:
    if not data.lstrip().startswith(b"{\\rtf"):
        raise damaged("an RTF file")
    check_count(data.count(b"\\par") - data.count(b"\\pard"), PARAGRAPHS, "paragraphs")
    return _Reader().read(data)


class _Reader:
    def __init__(self) -> None:
        self._groups = [_Group()]
        self._content = Content()
        self._encoding = "cp1252"
        self._fonts: dict[int, str] = {}
        self._colours: list[Colour | None] = []
        self._mixing: list[int] = []
        self._words: list[str] = []
        self._cell: list[str] = []
        self._row: list[list[str]] = []
        self._cell_shades: list[Colour | None] = [None]
        self._in_table = self._optional = False
        self._depth: int | None = None
        self._to_skip = self._length = 0

    def read(self, data: bytes) -> Content:
        for token in _TOKEN.finditer(data):
            if token["brace"] == b"{":
                self._groups.append(replace(self._groups[-1]))
            elif token["brace"]:
                left = self._groups.pop().destination
                if left in ("header", "footer") and left != self._groups[-1].destination:
                    self._end_paragraph()
                if len(self._groups) == 1:
                    self._end_paragraph()
                    self._content.lines += [*table([self._row]), *self._cell]
                    return self._content
            elif token["text"]:
                self._text(token["text"])
            else:
                word = (token["word"] or token["symbol"]).decode("latin-1")
                self._control(word, int(token["number"] or 1))
        raise damaged("an RTF file")

    def _text(self, raw: bytes) -> None:
        group = self._groups[-1]
        if group.destination == "colortbl":
            for _ in range(raw.count(b";")):
                red, green, blue, *_rest = [*self._mixing, 0, 0, 0]
                self._colours.append((red, green, blue) if self._mixing else None)
                self._mixing = []
        elif group.destination in ("", "header", "footer"):
            raw = re.sub(rb"\\'(..)|[\r\n]", lambda escape: bytes.fromhex((escape[1] or b"").decode()), raw)
            raw, self._to_skip = raw[self._to_skip :], max(0, self._to_skip - len(raw))
            self._say(raw.decode(self._fonts.get(group.font, self._encoding), "replace"))

    def _say(self, text: str) -> None:
        group = self._groups[-1]
        cell = self._cell_shades[min(len(self._row), len(self._cell_shades) - 1)] if self._in_table else None
        look = group.look.under(paper=group.shade or cell)
        self._words.append(look.sift(text, self._content.hidden))
        self._length += len(text)
        check_count(self._length, CHARACTERS, "characters or more")

    def _control(self, word: str, number: int) -> None:
        group, optional = self._groups[-1], self._optional
        self._optional = word == "*"
        if word in _UNREAD or (optional and word not in _READ):
            group.destination = "unread"
        elif group.destination == "fonttbl" and word == "fcharset" and number in _CHARSETS:
            self._fonts[group.font] = _CHARSETS[number]
        elif group.destination == "colortbl" and word in ("red", "green", "blue"):
            self._mixing.append(number)
        elif word in ("f", "deff"):
            group.font = number
        elif group.destination in ("", "header", "footer"):
            self._write(word, number, group)
            self._lay_out(word, number, group)
            self._paint(word, number, group)

    def _write(self, word: str, number: int, group: _Group) -> None:
        if word in _CHARACTERS:
            self._say(_CHARACTERS[word])
        elif word == "u":
            self._say(chr(number % 65536))
            self._to_skip = group.stand_ins
        elif word == "uc":
            group.stand_ins = max(number, 0)
        elif word == "ansicpg":
            with suppress(LookupError):
                self._encoding = codecs.lookup(f"cp{number}").name
        elif word in ("fonttbl", "colortbl"):
            group.destination = word
        elif re.fullmatch("(?:header|footer)[lrf]?", word):
            group.destination = word[:6]
        elif word in ("listtext", "pntext"):
            group.destination = "unread"
            self._words.append("• ")

    def _lay_out(self, word: str, number: int, group: _Group) -> None:
        if word in ("par", "\n", "\r", "sect", "page", "cell"):
            self._in_table |= word == "cell"
            self._end_paragraph()
        if word == "cell":
            self._row.append(self._cell)
            self._cell = []
        elif word == "row":
            self._content.lines += table([self._row])[1:-1]
            self._row, self._in_table = [], False
        elif word == "pard":
            self._in_table, self._depth, group.shade = False, None, None
        elif word == "intbl":
            self._in_table = True
        elif word == "ilvl":
            self._depth = number

    def _paint(self, word: str, number: int, group: _Group) -> None:
        colour = self._colours[number] if 0 <= number < len(self._colours) else None
        if word == "plain":
            group.look = Look(paper=None if group.look.paper is None else WHITE)
        elif word == "cf":
            group.look = replace(group.look, ink=colour)
        elif word == "fs":
            group.look = replace(group.look, points=number / 2)
        elif word == "v":
            group.look = replace(group.look, concealed=bool(number))
        elif word == "deleted" and number:
            group.destination = "unread"
        elif word == "shptxt":
            group.look = Look(paper=None)
        elif word in ("cb", "chcbpat", "cbpat", "highlight"):
            group.shade = colour or group.shade
        elif word == "trowd":
            self._cell_shades = [None]
        elif word == "clcbpat":
            self._cell_shades[-1] = colour
        elif word == "cellx":
            self._cell_shades.append(None)

    def _end_paragraph(self) -> None:
        text = "".join(self._words)
        if text.strip():
            depth = self._depth if text.startswith("• ") else None
            (self._cell if self._in_table else self._content.lines).extend(styled(text, 0, depth))
        self._words = []
