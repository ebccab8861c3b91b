"""Words follow-ups from the criterion's probe and the candidate's own words."""

import re
from collections.abc import Iterator

from interviewer.data import texts
from interviewer.state_contract import Aspect, Criterion, Evaluation, Verdict

from .protocol import Brief

_CLAUSE_END = re.compile(r"[,;:]\s|\s[-–—]\s")
_QUOTABLE = range(15, 91)


class EmbeddedQuestionWriter:
    def follow_up(self, brief: Brief, aim: Criterion) -> str:
        say = texts(brief.kit.language, "interview")
        last = brief.lookups.last_exchange()
        turn, general = last["index"], len(say["follow_up.general"])
        probes = [aim.probe, *(say("follow_up.general", turn + n) for n in range(general))]
        probe = next(
            (probe for probe in probes if probe and not brief.fault(probe)),
            say("follow_up.last_resort", question=brief.question.text),
        )
        history = brief.lookups.state.history
        evidence = [quote for quote in last["evidence"] if quote in _on_the_point(history[-1].evaluation)]
        fresh = (q for q in _quotes(evidence) if not any(q in each.question.wording for each in history))
        picked_up = (say("follow_up.pick_up", turn, quote=quote, probe=probe) for quote in fresh)
        return next((text for text in picked_up if not brief.fault(text)), probe)

    def personal(self, brief: Brief) -> str:
        return brief.question.text


def _on_the_point(evaluation: Evaluation | None) -> set[str]:
    """Only these words are picked up, so that nothing rude or off the subject is echoed."""
    met = [finding for finding in evaluation.findings if finding.verdict is Verdict.MET] if evaluation else []
    relevant = any(finding.criterion.aspect is Aspect.RELEVANCE for finding in met)
    return {quote for finding in met if relevant or not finding.criterion.aspect for quote in finding.quotes}


def _quotes(evidence: list[str]) -> Iterator[str]:
    """Whole sentences that are short enough to say back, then the longest clause of the others."""
    sentences = [sentence.rstrip(".!? ") for sentence in evidence]
    clauses = [max(_CLAUSE_END.split(sentence), key=len) for sentence in sentences]
    return (quote for quote in (*sentences, *clauses) if len(quote) in _QUOTABLE)
