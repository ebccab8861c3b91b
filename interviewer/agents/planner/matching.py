"""Places what a person asked: on a kit question, or outside the kit under the nearest competency."""

from collections.abc import Sequence

from interviewer.documents.transcripts.speech import may_follow_up
from interviewer.documents.vocabulary import squeezed
from interviewer.knowledge.bank import Bank
from interviewer.models.encoder import encoder
from interviewer.state_contract import FollowUp, Kit, Origin, Passage, Question, Reply, Transcript
from interviewer.text.sentences import split_sentences

from ..answer_evaluator.rows import question_for
from .paraphrase import likeliest_first, paraphrased, resembled, says_enough


def recorded_replies(transcript: Transcript, kit: Kit, bank: Bank) -> tuple[Reply, ...]:
    known = [*kit.must_haves, *kit.questions]
    matches = [matched(passage.question, known) for passage in transcript.passages]
    missing = [question for question in known if question not in matches]
    placed: list[tuple[Question, Passage]] = []
    for passage, match in zip(transcript.passages, matches, strict=True):
        if not match and placed and _follows(passage, placed[-1][1], missing):
            asked, earlier = placed.pop()
            passage = earlier.replace(
                answer=f"{earlier.answer} {passage.answer}".strip(),
                follow_ups=(*earlier.follow_ups, passage.question, *passage.follow_ups),
            )
        else:
            asked = match or _quoted(passage.question, known) or _outside(passage.question, known, kit, bank)
        if asked not in known:
            known.append(asked)
        placed.append((asked, passage))
    return tuple(
        Reply(turn_id=str(number), text=passage.answer, asked=_as_asked(asked, passage))
        for number, (asked, passage) in enumerate(placed, 1)
    )


def place(asked: str, known: Sequence[Question], kit: Kit, bank: Bank) -> Question:
    """The known question that was asked, or a new one outside the kit."""
    return matched(asked, known) or _outside(asked, known, kit, bank)


def placings(asked: str, known: Sequence[Question], kit: Kit, bank: Bank) -> tuple[Question, ...]:
    """What `place` gives, then the others that a person could choose instead, likeliest first."""
    first = place(asked, known, kit, bank)
    apart = [] if first.origin is Origin.OUTSIDE else [_outside(asked, known, kit, bank)]
    others = (each for each in (*kit.must_haves, *kit.questions) if each.id != first.id)
    return (first, *apart, *likeliest_first(asked, list(others)))


def matched(asked: str, known: Sequence[Question]) -> Question | None:
    """The question that is named by its id, quoted, or surely put in other words."""
    of_kit = [question for question in known if question.origin is not Origin.OUTSIDE]
    return _quoted(asked, known) or paraphrased(asked, of_kit)


def _follows(passage: Passage, before: Passage, missing: Sequence[Question]) -> bool:
    """Set apart, a probe cuts the answer short. Joined, a kit question could no longer be assigned."""
    probes = may_follow_up(passage.question, f"{before.question} {before.answer}")
    return probes and not resembled(passage.question, missing)


def _as_asked(question: Question, passage: Passage) -> Question:
    """Words other than the kit's stay on record, so that a reader can check the match."""
    own_words = () if _quoted(passage.question, [question]) else (passage.question,)
    said = " ".join((*own_words, *passage.follow_ups))
    return question.replace(follow_up=FollowUp(text=said)) if said else question


def _quoted(asked: str, known: Sequence[Question]) -> Question | None:
    quoted = (question for question in known if asked == question.id or _quotes(asked, question))
    return max(quoted, key=lambda question: len(question.wording), default=None)


def _outside(asked: str, known: Sequence[Question], kit: Kit, bank: Bank) -> Question:
    anchors = [
        *((each.name, f"{each.name}. {each.description}") for each in kit.competencies),
        *((question.competency, question.text) for question in kit.questions),
    ]
    vectors = encoder().embed([asked, *(text for _, text in anchors)])
    taken = (int(question.id[1:]) for question in known if question.origin is Origin.OUTSIDE)
    return question_for(asked, (), "", bank).replace(
        id=f"x{max(taken, default=0) + 1}",
        text=asked,
        origin=Origin.OUTSIDE,
        competency=anchors[int((vectors[1:] @ vectors[0]).argmax())][0],
    )


def _quotes(asked: str, question: Question) -> bool:
    """A wording such as "Why?" stands inside many a question, so it must be all that was asked."""
    wording = squeezed(question.wording)
    if says_enough(question.wording):
        return wording in squeezed(asked)
    return bool(wording) and wording == squeezed(
        " ".join(each for each in split_sentences(asked) if each.endswith("?") or says_enough(each)) or asked
    )
