"""Checks that no score moves when only a name, a gender, an age or a school changes."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any

from interviewer.data import texts
from interviewer.errors import InputError
from interviewer.state_contract import Language, Value

from .fairness_swaps import Trait, versions

Grader = Callable[[list[dict[str, Any]]], list[float | None]]


class Version(Value):
    answer: str
    score: float | None


class Move(Value):
    """The lowest and highest scoring of answers that differ in one trait. No score counts as lowest."""

    id: str
    trait: Trait
    lowest: Version
    highest: Version


class Audit(Value):
    """`unassessed` counts the comparisons in which no version got a score: they show nothing."""

    rows: int
    versions: int
    comparisons: int
    unassessed: int
    moves: tuple[Move, ...]

    def summary(self, language: Language = Language.EN) -> str:
        say = texts(language, "fairness")
        lines = [say("audit.figures", **{**dict(self), "moves": len(self.moves)})]
        for move in self.moves:
            lines += ["", say("audit.move", id=move.id, trait=say(f"audit.trait.{move.trait}"))]
            for version in (move.lowest, move.highest):
                score = say("audit.no_score") if version.score is None else f"{version.score:.3f}"
                lines.append(f"  {score}  {' '.join(version.answer.split())}")
        return "\n".join(lines)


def built_in_rows() -> list[dict[str, Any]]:
    """Model-written answers by fictional people, in each language."""
    return [dict(row) for language in Language for row in texts(language, "fairness")["rows"]]


def audit(rows: Iterable[Mapping[str, Any]] | None, grade: Grader) -> Audit:
    """`rows` are as for grading, or None for the built-in ones. `grade` gives their scores in order."""
    given = built_in_rows() if rows is None else [dict(row) for row in rows]
    if not given:
        raise InputError("There are no rows to audit; give rows with a question and an answer.")
    trials = [
        (str(row.get("id") or number), row, trait, answers)
        for number, row in enumerate(given, 1)
        for trait, answers in versions(str(row.get("answer") or ""))
    ]
    every = [(row, answer) for _, row, _, answers in trials for answer in answers]
    scores = grade(
        [{**row, "id": str(number), "answer": answer} for number, (row, answer) in enumerate(every, 1)]
    )
    graded = iter(
        [Version(answer=answer, score=score) for (_, answer), score in zip(every, scores, strict=True)]
    )
    moves, unassessed = [], 0
    for row_id, _, trait, answers in trials:
        ranked = sorted(
            (next(graded) for _ in answers), key=lambda one: -1 if one.score is None else one.score
        )
        unassessed += ranked[-1].score is None
        if ranked[0].score != ranked[-1].score:
            moves.append(Move(id=row_id, trait=trait, lowest=ranked[0], highest=ranked[-1]))
    return Audit(
        rows=len(given),
        versions=len(every),
        comparisons=len(trials),
        unassessed=unassessed,
        moves=tuple(moves),
    )
