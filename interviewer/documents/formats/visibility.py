"""Whether text of some size and colour can be read on its background."""

from dataclasses import dataclass

Colour = tuple[int, int, int]
WHITE: Colour = (255, 255, 255)
SMALLEST_POINTS = 3.5
LEAST_CONTRAST = 28


def colour(code: str | None) -> Colour | None:
    """A CSS colour, or six hexadecimal digits. Anything else, such as `auto`, is no colour."""
    from PIL import ImageColor

    code = (code or "").strip()
    for spelling in (code, f"#{code}"):
        try:
            red, green, blue, *_ = ImageColor.getrgb(spelling)
        except ValueError:
            continue
        return red, green, blue
    return None


def blends(ink: Colour, paper: Colour) -> bool:
    return max(abs(a - b) for a, b in zip(ink, paper, strict=True)) < LEAST_CONTRAST


@dataclass(frozen=True)
class Look:
    """`ink` is `None` where the program picks a readable colour; `paper`, where it cannot be known."""

    ink: Colour | None = None
    paper: Colour | None = WHITE
    points: float = 11
    concealed: bool = False

    def under(
        self,
        ink: Colour | None = None,
        paper: Colour | None = None,
        points: float | None = None,
        concealed: bool | None = None,
    ) -> Look:
        """The look inside an element, which inherits whatever it does not set."""
        return Look(
            ink or self.ink,
            paper or self.paper,
            self.points if points is None else points,
            self.concealed if concealed is None else concealed,
        )

    @property
    def visible(self) -> bool:
        blended = self.ink is not None and self.paper is not None and blends(self.ink, self.paper)
        return not (self.concealed or blended or self.points < SMALLEST_POINTS)

    def sift(self, text: str, hidden: list[str]) -> str:
        """The text if it can be seen. Otherwise it is added to `hidden`."""
        if self.visible or not text.strip():
            return text
        hidden.append(text if len(text) == 1 else f"{text} ")
        return ""
