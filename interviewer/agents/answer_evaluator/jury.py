"""Several judges vote on each criterion. A split vote sends the answer to a person."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context

from interviewer.errors import ModelError
from interviewer.state_contract import Question, Verdict

from .protocol import Judge, Judgement, Ruling

_ORDER = (Verdict.CONTRADICTED, Verdict.MISSING, Verdict.PARTIAL, Verdict.MET)


class Jury:
    def __init__(self, judges: Sequence[Judge]) -> None:
        self._judges = tuple(judges)

    @property
    def name(self) -> str:
        return _name([judge.name for judge in self._judges])

    def check(self, question: Question, sentences: Sequence[str]) -> Judgement:
        """If a juror fails, the others decide under their own name, so the answer is rescored later."""
        with ThreadPoolExecutor(len(self._judges)) as pool:
            asked = [
                pool.submit(copy_context().run, judge.check, question, sentences) for judge in self._judges
            ]
        votes, failures = [], []
        for future in asked:
            try:
                votes.append(future.result())
            except ModelError as error:
                failures.append(error)
        if not votes:
            raise failures[0]
        ballots = list(zip(*(vote.criteria + vote.red_flags for vote in votes), strict=True))
        rulings = tuple(map(_middle, ballots))
        split = any(len({ruling.verdict for ruling in ballot}) > 1 for ballot in ballots)
        return Judgement(
            criteria=rulings[: len(question.criteria)],
            red_flags=rulings[len(question.criteria) :],
            judge=_name([vote.judge for vote in votes]),
            needs_review=split or bool(failures) or any(vote.needs_review for vote in votes),
        )


def _middle(ballot: Sequence[Ruling]) -> Ruling:
    """The median vote, which is the majority's where there is one. A tie goes to the lower verdict."""
    ranked = sorted(ballot, key=lambda ruling: (_ORDER.index(ruling.verdict), ruling.sentences))
    return ranked[(len(ranked) - 1) // 2]


def _name(judges: Sequence[str]) -> str:
    return f"jury({', '.join(sorted(judges))})"
