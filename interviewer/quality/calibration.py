"""Compares the judge's scores with people's."""

import statistics
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from interviewer.agents.answer_evaluator.arithmetic import grade_of
from interviewer.data import texts
from interviewer.errors import InputError
from interviewer.state_contract import Grade, Language, Value

GRADES = (Grade.INSUFFICIENT, Grade.ADEQUATE, Grade.EXCELLENT)
_WORST = 10


class Pair(NamedTuple):
    """One answer's two scores. The judge's is from 0 to 1, or None if it did not assess the answer."""

    id: str
    judge: float | None
    human: float


class Disagreement(Value):
    id: str
    judge: float
    human: float


class Calibration(Value):
    """`confusion` has a row for each human grade and a column for each of the judge's, lowest first."""

    n: int
    unassessed: float | None
    pearson: float | None
    kappa: float | None
    confusion: tuple[tuple[int, ...], ...]
    worst: tuple[Disagreement, ...]

    def summary(self, language: Language = Language.EN) -> str:
        say, undefined = texts(language, "fairness"), texts(language, "fairness")("undefined")
        names = [texts(language, "report")(f"grade.{grade}") for grade in GRADES]
        lines = [
            say(
                "calibration.figures",
                n=self.n,
                unassessed=undefined if self.unassessed is None else f"{self.unassessed:.1%}",
                pearson=undefined if self.pearson is None else f"{self.pearson:.2f}",
                kappa=undefined if self.kappa is None else f"{self.kappa:.2f}",
            ),
            "",
            say("calibration.confusion"),
            "".join(f"{cell:>14}" for cell in ("", *names)),
        ]
        for name, row in zip(names, self.confusion, strict=True):
            lines.append("".join(f"{cell:>14}" for cell in (name, *row)))
        if self.worst:
            lines += ["", say("calibration.worst")]
            lines += [say("calibration.disagreement", **dict(pair)) for pair in self.worst]
        return "\n".join(lines)


def calibrate(
    pairs: Iterable[tuple[str, float | None, float]], scale: tuple[float, float] = (0, 1)
) -> Calibration:
    """`pairs` are `Pair`s. `scale` is the lowest and the highest score that people could give."""
    low, high = scale
    if not float("-inf") < low < high < float("inf"):
        raise InputError(
            f"The scale {low:g} to {high:g} is not a range; give the lowest score, then the highest."
        )
    given = [Pair(*pair) for pair in pairs]
    for pair in given:
        if not low <= pair.human <= high:
            raise InputError(
                f"Row {pair.id}: the human score {pair.human:g} is outside {low:g} to {high:g}; "
                "give the scale that people used."
            )
        if pair.judge is not None and not 0 <= pair.judge <= 1:
            raise InputError(
                f"Row {pair.id}: the judge's score {pair.judge:g} must be from 0 to 1, or empty."
            )
    scored = [
        # Rounded, so that a score exactly on a grade's threshold stays on it after scaling.
        Disagreement(id=str(pair.id), judge=pair.judge, human=round((pair.human - low) / (high - low), 9))
        for pair in given
        if pair.judge is not None
    ]
    counts = Counter((grade_of(pair.human), grade_of(pair.judge)) for pair in scored)
    confusion = tuple(tuple(counts[human, judge] for judge in GRADES) for human in GRADES)
    apart = sorted(scored, key=lambda pair: -abs(pair.judge - pair.human))
    return Calibration(
        n=len(given),
        unassessed=(len(given) - len(scored)) / len(given) if given else None,
        pearson=_pearson([pair.judge for pair in scored], [pair.human for pair in scored]),
        kappa=_quadratic_kappa(confusion),
        confusion=confusion,
        worst=tuple(pair for pair in apart[:_WORST] if pair.judge != pair.human),
    )


def _pearson(judge: Sequence[float], human: Sequence[float]) -> float | None:
    return statistics.correlation(judge, human) if min(len(set(judge)), len(set(human))) > 1 else None


def _quadratic_kappa(confusion: Sequence[Sequence[int]]) -> float | None:
    rows, columns = list(map(sum, confusion)), list(map(sum, zip(*confusion, strict=True)))
    cells = [(row, column, (row - column) ** 2) for row in range(len(rows)) for column in range(len(columns))]
    observed = sum(weight * confusion[row][column] for row, column, weight in cells)
    by_chance = sum(weight * rows[row] * columns[column] for row, column, weight in cells)
    return 1 - observed * sum(rows) / by_chance if by_chance else None
