"""What a page is made of. The layout fills these in, and each format only draws them."""

from enum import StrEnum
from typing import Literal

from interviewer.state_contract import Language, Share, Value

from .characters import Printable
from .highlights import Span


class Tone(StrEnum):
    """Colour only repeats what the words beside it say."""

    PLAIN = "plain"
    MUTED = "muted"
    ACCENT = "accent"
    GOOD = "good"
    CAUTION = "caution"
    BAD = "bad"


INK = {
    Tone.PLAIN: "1C2430",
    Tone.MUTED: "5B6573",
    Tone.ACCENT: "24569B",
    Tone.GOOD: "17693F",
    Tone.CAUTION: "855400",
    Tone.BAD: "A8291F",
}
WASH = {
    Tone.PLAIN: "F4F6F9",
    Tone.MUTED: "E2E6EC",
    Tone.ACCENT: "E9F0FA",
    Tone.GOOD: "E6F4EB",
    Tone.CAUTION: "FDF3DC",
    Tone.BAD: "FCEAE8",
}
HIGHLIGHT = "FFEE99"


class Heading(Value):
    kind: Literal["heading"] = "heading"
    text: Printable
    level: Literal[1, 2] = 1


class Paragraph(Value):
    kind: Literal["paragraph"] = "paragraph"
    text: Printable
    tone: Tone = Tone.PLAIN


class Notice(Value):
    """Lines that a reader must not miss."""

    kind: Literal["notice"] = "notice"
    lines: tuple[Printable, ...]
    tone: Tone = Tone.CAUTION


class Tile(Value):
    label: Printable
    value: Printable
    note: Printable = ""
    tone: Tone = Tone.PLAIN


class Tiles(Value):
    kind: Literal["tiles"] = "tiles"
    tiles: tuple[Tile, ...]


class Bar(Value):
    """Without a `share` no bar is drawn, because an empty one would read as zero."""

    label: Printable
    note: Printable = ""
    share: Share | None
    value: Printable
    minimum: Share = 0.0
    tone: Tone = Tone.ACCENT

    @property
    def in_characters(self) -> str:
        """The bar for formats that have only text."""
        if self.share is None:
            return ""
        drawn, tick = f"{'█' * round(20 * self.share):░<20}", round(20 * self.minimum)
        return f"{drawn[:tick]}|{drawn[tick:]}" if self.minimum else drawn


class Chart(Value):
    kind: Literal["chart"] = "chart"
    bars: tuple[Bar, ...]


class Bullets(Value):
    kind: Literal["bullets"] = "bullets"
    items: tuple[Printable, ...]


class Column(Value):
    title: Printable
    items: tuple[Printable, ...]
    tone: Tone


class Columns(Value):
    kind: Literal["columns"] = "columns"
    columns: tuple[Column, ...]


class Result(Value):
    """A question's grade and score, with what else there is to know of it."""

    kind: Literal["result"] = "result"
    text: Printable
    note: Printable
    tone: Tone


class Answer(Value):
    kind: Literal["answer"] = "answer"
    spans: tuple[Span, ...]


class Cell(Value):
    text: Printable
    tone: Tone = Tone.PLAIN


class Table(Value):
    """`widths` are relative. A table without a header lists labels and their values."""

    kind: Literal["table"] = "table"
    header: tuple[Printable, ...] = ()
    widths: tuple[int, ...]
    rows: tuple[tuple[Cell, ...], ...]


SummaryBlock = Heading | Paragraph | Notice | Tiles | Chart | Columns | Table
Block = SummaryBlock | Bullets | Result | Answer


class Page(Value):
    language: Language
    kicker: Printable
    title: Printable
    subtitle: Printable
    blocks: tuple[Block, ...]

    @property
    def name(self) -> str:
        """One line for a window's title, a footer or a list of pages."""
        parts = (self.kicker, self.title, self.subtitle)
        return " · ".join(" ".join(part.split()) for part in parts if part)
