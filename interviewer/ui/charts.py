"""Charts drawn with boxes and style.css: they follow the theme, and their labels stay text."""

from collections.abc import Sequence

from markupsafe import Markup

from interviewer import Interval, figure, points

from .markup import Content, tag


def track(share: float, tick: float = 0.0) -> Markup:
    return tag(
        "div.track",
        tag("div.fill", style=f"width:{share:.1%}"),
        tag("div.tick", style=f"left:{tick:.1%}") if tick else None,
    )


def bar(
    label: Content,
    share: float | None,
    value: str,
    *,
    note: str = "",
    tick: float = 0.0,
    tone: str = "accent",
) -> Markup:
    """Without a share there is no bar, because an empty one would read as zero."""
    drawn = tag("small", value) if share is None else [track(share, tick), tag("b", value)]
    return tag(f"div.bar.{tone}", tag("div", label, tag("small", note)), drawn)


def whisker(total: float, interval: Interval | None) -> Markup:
    """A total of 0–100 as a dot, on the stretch of its interval."""
    low, high = (interval.low, interval.high) if interval else (total, total)
    return tag(
        "div.whisker",
        tag(
            "div.track",
            tag("div.range", style=f"left:{low:.1f}%;width:{high - low:.1f}%"),
            tag("div.dot", style=f"left:{total:.1f}%"),
        ),
        tag("small", f"{figure(low)}–{figure(high)}" if interval else None),
    )


def heat(score: float | None) -> Markup:
    if score is None:
        return tag("div.heat.muted", "–")
    return tag("div.heat", points(score), style=f"--heat:{0.06 + 0.6 * score:.0%}")


def histogram(counts: Sequence[int]) -> Markup:
    tallest = max(counts, default=0) or 1
    columns = (tag("div", style=f"height:{count / tallest:.0%}", title=count) for count in counts)
    return tag("div.histogram", columns, role="img", aria_label=", ".join(map(str, counts)))
