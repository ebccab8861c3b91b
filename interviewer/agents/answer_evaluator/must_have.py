"""Rules on a yes-or-no requirement. Whatever is not plainly a yes or a no is left to a person."""

import re
from collections.abc import Mapping

from interviewer.state_contract import Question, Verdict

from .credit import opposed, said
from .cues import cue, has
from .evidence import passage, weigh
from .protocol import MISSING, Ruling
from .wording import wording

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
    stated, asked, told = wording(statement), wording(question.text), wording(sentence)
    # To "Do you need a visa?", a no meets "I do not need a visa."
    inverse = bool(stated.denied & (asked.stems - asked.denied))
    refuses = has("refuses", cue("yes").sub("", sentence))
    if yes and refuses and not inverse:
        return Verdict.PARTIAL
    if yes or no:
        return Verdict.MET if yes != inverse else Verdict.CONTRADICTED
    subject = stated.stems | asked.stems
    adds = {word for word in told.stems - subject if not has("refuses", word)}
    if refuses and not adds and (told.stems & subject or has("stands_for_it", sentence)):
        return Verdict.MET if inverse else Verdict.CONTRADICTED
    if not told.stems:
        return Verdict.MISSING
    # Without a plain yes or no, both the words and the model have to point the same way.
    (evidence,) = weigh([passage(statement, question.text, {1: sentence})])
    if refuses != inverse:
        return Verdict.CONTRADICTED if told.stems & subject and opposed(evidence) > 0 else Verdict.MISSING
    if said(evidence) > 0 and (evidence.entails or stated.stems <= told.stems):
        figures = set(_NUMBER.findall(statement))
        return Verdict.PARTIAL if figures - set(_NUMBER.findall(sentence)) else Verdict.MET
    return Verdict.MISSING
