"""Words follow-ups from the criterion's probe and the candidate's own words."""

import re
from collections.abc import Iterator, Sequence

from interviewer.data import texts
from interviewer.state_contract import (
    Aspect,
    Criterion,
    Finding,
    Grade,
    IntentKind,
    Origin,
    Question,
    Verdict,
)

from ..intent_router.cues import pattern, plain, read
from .gaps import lacks_experience
from .protocol import Brief

_CLAUSE_END = re.compile(r"[,;:]\s|\s[-–—]\s")
_QUOTABLE = range(12, 111)
_DEEDS = (Aspect.ACTION, Aspect.RESULT)
# The parts of a story that a question on another part can build on, best first.
_BUILDS_ON: dict[Aspect, tuple[Aspect, ...]] = {
    Aspect.RELEVANCE: (),
    Aspect.SITUATION: _DEEDS,
    Aspect.ACTION: (Aspect.SITUATION,),
    Aspect.RESULT: (Aspect.ACTION,),
    Aspect.REFLECTION: (Aspect.RESULT, Aspect.ACTION),
}


class EmbeddedQuestionWriter:
    def follow_up(self, brief: Brief, aim: Criterion) -> str:
        say = texts(brief.kit.language, "interview")
        last, history = brief.lookups.last_exchange(), brief.lookups.state.history
        turn, evaluation = last["index"], history[-1].evaluation
        if evaluation and evaluation.grade is Grade.INSUFFICIENT and lacks_experience(history[-1]):
            return next(
                (each for each in say["follow_up.closest"] if not brief.fault(each)), say("follow_up.closest")
            )
        findings = evaluation.findings if evaluation else ()
        probe = next(
            (probe for probe in _probes(brief.question, aim, findings) if probe and not brief.fault(probe)),
            say("follow_up.last_resort", question=brief.question.text),
        )
        picked_up = (
            say(f"follow_up.{bridge}", turn, quote=quote, probe=probe)
            for bridge, sentence in _to_pick_up(aim, findings)
            if sentence in last["evidence"] and (quote := _quotable(sentence))
            if not any(quote in each.question.wording for each in history)
        )
        return next((text for text in picked_up if not brief.fault(text)), probe)

    def personal(self, brief: Brief) -> str:
        return brief.question.text


def _probes(question: Question, aim: Criterion, findings: Sequence[Finding]) -> list[str]:
    """Ways to ask for the aim, best first, since one may have been used on an earlier question."""
    say = texts(question.language, "interview")
    general = say[f"follow_up.general.{question.kind}"]
    begun = any(each.criterion.aspect in _DEEDS and each.verdict is Verdict.MET for each in findings)
    if aim.aspect is Aspect.SITUATION and (begun or question.origin is Origin.RESUME):
        # To ask for "one real case" would show that the case just told was not heard.
        return [*say["follow_up.background"], *general]
    others = texts(question.language, "scoring")[f"aspects.{aim.aspect}.probes"] if aim.aspect else ()
    return [aim.probe, *others, *general]


def _to_pick_up(aim: Criterion, findings: Sequence[Finding]) -> Iterator[tuple[str, str]]:
    """Sentences that the follow-up asks more about, then those that it acknowledges and turns from.

    Only words that met a criterion are said back, so that nothing rude or off the subject is echoed.
    """
    met = [finding for finding in findings if finding.verdict is Verdict.MET]
    parts = {finding.criterion.aspect: finding.quotes for finding in met}
    story = parts if Aspect.RELEVANCE in parts else {}
    if aim.aspect:
        yield from (("deeper", quote) for part in _BUILDS_ON[aim.aspect] for quote in story.get(part, ()))
        return
    touched = {quote for finding in findings if finding.criterion == aim for quote in finding.quotes}
    on_the_point = [quote for finding in met if not finding.criterion.aspect for quote in finding.quotes]
    yield from (("touched", quote) for quote in on_the_point if quote in touched)
    yield from (("further", quote) for quote in (*on_the_point, *story.get(Aspect.ACTION, ())))


def _quotable(sentence: str) -> str:
    """The whole sentence if it is short enough to say back, else its longest clause. Never an order."""
    if IntentKind.INSTRUCTION in read(sentence).cues:
        return ""
    first, _, rest = sentence.partition(" ")
    whole = (rest if pattern("leads.filler").fullmatch(plain(first)) else sentence).rstrip(".!? ")
    return next(
        (each for each in (whole, max(_CLAUSE_END.split(whole), key=len)) if len(each) in _QUOTABLE), ""
    )
