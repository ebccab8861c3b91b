"""Numbers and times as a reader sees them."""

import math
from datetime import UTC, datetime


def points(score: float) -> str:
    """A score of 0–1, out of 100."""
    return figure(100 * score)


def figure(total: float) -> str:
    """One decimal at most. A whole number could show 69.6 as the 70 that it did not reach."""
    return f"{round(total, 1):g}"


def percent(share: float) -> str:
    """Rounded down, so that a coverage just short of a limit never reads as the limit."""
    return f"{math.floor(round(100 * share, 6))}%"


def moment(at: datetime) -> str:
    """The record keeps UTC, so a time without a zone is UTC."""
    return f"{at.astimezone(UTC) if at.tzinfo else at:%Y-%m-%d %H:%M} UTC"
