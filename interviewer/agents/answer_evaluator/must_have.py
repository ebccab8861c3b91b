"""Rules on a yes-or-no requirement. Whatever is not plainly a yes or a no is left to a person."""

import re
from collections.abc import Mapping

from interviewer.state_contract import Question, Verdict

from .credit import opposed, said
from .cues import cue, has
from .evidence import passage, weigh
from .protocol import MISSING, Ruling
from .wording import wording

_SURE = 1.5
_NUMBER = re.compile(r"\d+")


def rule_on_must_have(statement: str, question: Question, sentences: Mapping[int, str]) -> Ruling:
    """The last sentence that takes a side decides, but a bare "no" after a yes is only a doubt."""
    ruling = MISSING
    for number, sentence in sentences.items():
        verdict = _verdict(statement, question, sentence)
        if verdict is Verdict.MISSING:
            continue
        plain = has("yes", sentence) or has("no", sentence) or has("correction", sentence)
        if not plain and ruling.verdict is Verdict.CONTRADICTED:
            continue
        if not plain and ruling.verdict is Verdict.MET and verdict is Verdict.CONTRADICTED:
            verdict = Verdict.PARTIAL
        ruling = Ruling(verdict=verdict, sentences=(number,))
    return ruling


def _verdict(statement: str, question: Question, sentence: str) -> Verdict:
    yes = has("yes", sentence)
    no = not yes and has("no", sentence)
    if has("unsure", sentence) or (not no and has("qualified", sentence)):
        return Verdict.PARTIAL
    if yes or no:
        if (
            yes
            and has("negator", cue("yes").sub("", sentence))
            and wording(sentence).denied & wording(statement).stems
        ):
            return Verdict.PARTIAL
        # To "Do you need a visa?", a no meets "I do not need a visa."
        inverse = bool(
            wording(statement).denied & (wording(question.text).stems - wording(question.text).denied)
        )
        return Verdict.MET if yes != inverse else Verdict.CONTRADICTED
    if not wording(sentence).stems:
        return Verdict.MISSING
    (evidence,) = weigh([passage(statement, question.text, {1: sentence})])
    other_figure = bool(_NUMBER.search(statement)) and not set(_NUMBER.findall(sentence)) <= set(
        _NUMBER.findall(statement)
    )
    if opposed(evidence) > _SURE and has("negator", sentence):
        return Verdict.CONTRADICTED
    if said(evidence) > _SURE:
        return Verdict.PARTIAL if other_figure else Verdict.MET
    return Verdict.MISSING
