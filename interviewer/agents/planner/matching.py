"""Places what a person asked: on a kit question, or outside the kit under the nearest competency."""

from collections.abc import Sequence

from interviewer.knowledge.bank import Bank
from interviewer.models.encoder import encoder
from interviewer.state_contract import FollowUp, Kit, Origin, Question, Reply, Transcript
from interviewer.text.sentences import split_sentences

from ..answer_evaluator.rows import question_for
from ..answer_evaluator.wording import particular

# A wrong match would score an answer on another question's criteria, so a doubtful one stays outside.
_SAME_QUESTION = 0.65
_CLEAR_LEAD = 0.05
# An ending such as "What would you do?" says too little to tell questions apart.
_FRAME_WORDS = 2


def recorded_replies(transcript: Transcript, kit: Kit, bank: Bank) -> tuple[Reply, ...]:
    known = [*kit.must_haves, *kit.questions]
    replies = []
    for number, passage in enumerate(transcript.passages, 1):
        asked = place(passage.question, known, kit, bank)
        if asked not in known:
            known.append(asked)
        if passage.follow_ups:
            asked = asked.replace(follow_up=FollowUp(text=" ".join(passage.follow_ups)))
        replies.append(Reply(turn_id=str(number), text=passage.answer, asked=asked))
    return tuple(replies)


def place(asked: str, known: Sequence[Question], kit: Kit, bank: Bank) -> Question:
    """The known question that was asked, or a new one outside the kit."""
    return _match(asked, known) or _outside(asked, known, kit, bank)


def _match(asked: str, known: Sequence[Question]) -> Question | None:
    plain = _plain(asked)
    quoted = [q for q in known if asked == q.id or _plain(q.wording) in plain]
    if quoted:
        return max(quoted, key=lambda question: len(question.wording))
    # People lead in with a remark, so the last sentences are compared as well as the whole.
    sentences = split_sentences(asked)
    endings = (" ".join(sentences[-count:]) for count in (2, 1))
    said = {asked, *(ending for ending in endings if len(particular([ending])) > _FRAME_WORDS)}
    in_kit = [question for question in known if question.origin is not Origin.OUTSIDE]
    closeness = sorted(
        (max(_likeness(one, other) for one in said for other in (q.wording, q.rephrased) if other), index)
        for index, q in enumerate(in_kit)
    )
    (best, index), runner_up = closeness[-1], closeness[-2][0] if len(closeness) > 1 else 0.0
    return in_kit[index] if best >= _SAME_QUESTION and best - runner_up >= _CLEAR_LEAD else None


def _likeness(one: str, other: str) -> float:
    """Meaning alone takes two questions in one frame for the same, so shared words count as much."""
    words, other_words = particular([one]), particular([other])
    shared = 2 * len(words & other_words) / max(1, len(words) + len(other_words))
    return (float(encoder().embed([one])[0] @ encoder().embed([other])[0]) + shared) / 2


def _outside(asked: str, known: Sequence[Question], kit: Kit, bank: Bank) -> Question:
    anchors = [
        *((each.name, f"{each.name}. {each.description}") for each in kit.competencies),
        *((question.competency, question.text) for question in kit.questions),
    ]
    nearest = int((encoder().embed([text for _, text in anchors]) @ encoder().embed([asked])[0]).argmax())
    return question_for(asked, (), "", bank).replace(
        id=f"x{len({question.id for question in known if question.origin is Origin.OUTSIDE}) + 1}",
        text=asked,
        origin=Origin.OUTSIDE,
        competency=anchors[nearest][0],
    )


def _plain(text: str) -> str:
    return "".join(character for character in text.casefold() if character.isalnum())
