"""Chooses a kit's questions from drafts, by the same rules whoever drafted them."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from interviewer.models.encoder import encoder
from interviewer.state_contract import Language, Question, QuestionKind

from .checks import is_lawful
from .protocol import Draft

FEWEST_COMPETENCIES, MOST_COMPETENCIES = 4, 6
_SAME_QUESTION, _SAME_TOPIC = 0.88, 0.8
_MIX = {QuestionKind.EXPERIENCE: 0.5, QuestionKind.SITUATIONAL: 0.25, QuestionKind.KNOWLEDGE: 0.25}


@dataclass
class Selection:
    count: int
    language: Language
    avoid: Sequence[str] = ()
    chosen: list[Draft] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)

    @property
    def questions(self) -> tuple[Question, ...]:
        return tuple(draft.question for draft in self.chosen)

    @property
    def missing(self) -> int:
        return self.count - len(self.chosen)

    def take(self, drafts: Iterable[Draft], *, keep_room: bool = True) -> None:
        """Add the best drafts. With `keep_room`, places stay free for the competencies still lacking."""
        left = list(drafts)
        while self.missing:
            used = {question.competency for question in self.questions}
            lacking = min(FEWEST_COMPETENCIES, self.count) - len(used)
            if keep_room and lacking >= self.missing:
                left = [draft for draft in left if draft.question.competency not in used]
            if len(used) >= MOST_COMPETENCIES:
                left = [draft for draft in left if draft.question.competency in used]
            left.sort(key=lambda draft: -round(self._worth(draft), 3))
            while left and not self._allows(left[0]):
                del left[0]
            if not left:
                return
            self.chosen.append(left.pop(0))

    def _worth(self, draft: Draft) -> float:
        """A draft's merit, less for each way in which the kit already has its like."""
        question = draft.question
        kinds = Counter(each.kind for each in self.questions)
        surplus = max(0.0, kinds[question.kind] + 1 - _MIX[question.kind] * self.count)
        worth: float = draft.merit * 0.7**surplus
        # The last places go to a kind of question that the kit still lacks.
        worth *= 3 if self.missing <= 2 and not kinds[question.kind] else 1
        for other in self.chosen:
            worth *= 0.55 if other.question.source == question.source else 1
            worth *= 0.9 if other.question.competency == question.competency else 1
            worth *= 0.75 if draft.frame and other.frame == draft.frame else 1
            worth *= 0.6 if draft.work and other.work == draft.work else 1
        return worth

    def _allows(self, draft: Draft) -> bool:
        question = draft.question
        if any(_repeats(draft, other) for other in self.chosen):
            return False
        if _alike(question.text, [*self.avoid, *(other.text for other in self.questions)], _SAME_QUESTION):
            return False
        return is_lawful(question, self.language, self.notes)


def _repeats(draft: Draft, earlier: Draft) -> bool:
    """Whether two drafts in different words would get the same answer."""
    one, other, frames = draft.question, earlier.question, (draft.frame, earlier.frame)
    if one.kind is not other.kind:
        return False
    if one.kind is QuestionKind.EXPERIENCE:
        # Only drafts built on a line can each take a different part of it.
        same_line = bool(one.source) and one.source == other.source and any(frames) and not all(frames)
        return same_line or (any(frames) and _alike(one.topic, [other.topic], _SAME_TOPIC))
    return bool(draft.work) and one.id == other.id


def _alike(text: str, others: Sequence[str], threshold: float) -> bool:
    vectors = encoder().embed([text, *others])
    return bool((vectors[1:] @ vectors[0] >= threshold).any())
