"""Words follow-ups from the criterion's probe and the candidate's own words."""

import re
from collections.abc import Iterator

from interviewer.data import texts
from interviewer.state_contract import Aspect, Criterion, Evaluation, Verdict

from .protocol import Brief

_CLAUSE_END = re.compile(r"[,;:]\s|\s[-–—]\s")
_QUOTABLE = range(12, 111)
# The parts of a story that a question on another part can build on, best first.
_BUILDS_ON = {
    Aspect.ACTION: (Aspect.SITUATION,),
    Aspect.RESULT: (Aspect.ACTION,),
    Aspect.REFLECTION: (Aspect.RESULT, Aspect.ACTION),
}


class EmbeddedQuestionWriter:
    def follow_up(self, brief: Brief, aim: Criterion) -> str:
        say = texts(brief.kit.language, "interview")
        last, history = brief.lookups.last_exchange(), brief.lookups.state.history
        turn, general = last["index"], f"follow_up.general.{brief.question.kind}"
        probes = [aim.probe, *(say(general, turn + n) for n in range(len(say[general])))]
        probe = next(
            (probe for probe in probes if probe and not brief.fault(probe)),
            say("follow_up.last_resort", question=brief.question.text),
        )
        picked_up = (
            say(f"follow_up.{bridge}", turn, quote=quote, probe=probe)
            for bridge, sentence in _to_pick_up(history[-1].evaluation, aim)
            if sentence in last["evidence"] and (quote := _quotable(sentence))
            if not any(quote in each.question.wording for each in history)
        )
        return next((text for text in picked_up if not brief.fault(text)), probe)

    def personal(self, brief: Brief) -> str:
        return brief.question.text


def _to_pick_up(evaluation: Evaluation | None, aim: Criterion) -> Iterator[tuple[str, str]]:
    """Sentences that the follow-up asks more about, then those that it acknowledges and turns from.

    Only words that met a criterion are said back, so that nothing rude or off the subject is echoed.
    """
    findings = evaluation.findings if evaluation else ()
    met = [finding for finding in findings if finding.verdict is Verdict.MET]
    parts = {finding.criterion.aspect: finding.quotes for finding in met}
    on_the_point = [quote for finding in met if not finding.criterion.aspect for quote in finding.quotes]
    if aim.aspect and Aspect.RELEVANCE in parts:
        earlier = _BUILDS_ON.get(aim.aspect, ())
        yield from (("deeper", quote) for part in earlier for quote in parts.get(part, ()))
    if not aim.aspect:
        yield from (("further", quote) for quote in on_the_point)


def _quotable(sentence: str) -> str:
    """The whole sentence if it is short enough to say back, else its longest clause."""
    whole = sentence.rstrip(".!? ")
    return next(
        (each for each in (whole, max(_CLAUSE_END.split(whole), key=len)) if len(each) in _QUOTABLE), ""
    )
