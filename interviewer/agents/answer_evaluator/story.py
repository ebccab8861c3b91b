"""Finds the parts of a story in an answer to an experience question."""

from collections.abc import Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from numpy.typing import NDArray

from interviewer.state_contract import Aspect, Origin, Question
from interviewer.text.tense import base_form

from .credit import graded
from .cues import cue, has
from .protocol import MISSING, Ruling
from .readers import Reader, reader_of
from .relevance import rule_on_whole, subject_of
from .statements import rule_on
from .weights import linear
from .wording import particular, wording

PARTS = (Aspect.SITUATION, Aspect.ACTION, Aspect.RESULT, Aspect.REFLECTION)
SIGNS = ("past", "own_deed", "number", "occasion", "outcome", "lesson", "generality")
# The log-odds at which an aspect begins to earn credit, and at which it earns all of it.
_RAMP = (-1.75, 0.0)
# The same for the log-odds of a real incident: they cap every part, and then the criterion on the subject.
_TELLS_SOMETHING, _SHOWS_WORK = (-2.0, -0.5), (-1.0, 1.0)
# A question on a resume's line asks for the candidate's part in it, which need not be one incident.
_RESUME_ALLOWANCE = 2.0
_CONCRETE_WORDS = 6
_MOST_CITED = 2


def rule_on_story(question: Question, sentences: Mapping[int, str]) -> list[Ruling]:
    """A ruling for each criterion and then each red flag."""
    points = {each.text: point_of(each.text, question) for each in question.criteria if not each.aspect}
    # Reading a story whole is one long run, so the criteria are read beside it. Both need these vectors.
    reader_of([question.text, *sentences.values()]).vectors(list(sentences.values()))
    with ThreadPoolExecutor(1) as beside:
        whole = beside.submit(_aspects, question, sentences)
        stated = iter(rule_on([*filter(None, points.values()), *question.red_flags], question, sentences))
    aspects, shown = whole.result()
    own = {text: next(stated) if point else shown for text, point in points.items()}
    return [*(aspects[each.aspect] if each.aspect else own[each.text] for each in question.criteria), *stated]


def point_of(criterion: str, question: Question) -> str:
    """What the criterion asks beyond the question's subject, which may be nothing.

    "I wrote grant applications" is shown by a story of doing so, and not by saying those words.
    """
    subject = _words(subject_of(question))
    point = cue("in_the_course_of").sub(
        lambda found: "" if _words(found[0]) <= subject else found[0], criterion
    )
    words = _words(point)
    # A topic may be the first few words of the duty that the question names in full.
    return "" if words <= subject or subject <= words <= subject | _words(question.text) else point


def _words(text: str) -> frozenset[str]:
    """Verbs count in any tense, since a topic has "writing" where a criterion has "wrote"."""
    return wording(" ".join(map(base_form, cue("only_frames").sub(" ", text).split()))).stems


def _aspects(question: Question, sentences: Mapping[int, str]) -> tuple[dict[Aspect, Ruling], Ruling]:
    """The ruling on each aspect, and on whether the story shows the candidate at the work in question."""
    nothing = dict.fromkeys(Aspect, MISSING), MISSING
    told = {number: text for number, text in sentences.items() if not wording(text).is_list}
    if not told:
        return nothing
    relevance, incident = rule_on_whole(question, told)
    incident += _RESUME_ALLOWANCE * (question.origin is Origin.RESUME)
    reader = reader_of([question.text, *told.values()])
    features = sentence_features(list(told.values()), question, reader)
    most = float(np.interp(incident, _TELLS_SOMETHING, [0, 1]))
    rulings = {}
    for part in PARTS:
        odds = {
            number: linear(f"{part}.{reader.name}", row) for number, row in zip(told, features, strict=True)
        }
        best, *others = sorted(odds, key=odds.__getitem__, reverse=True)[:_MOST_CITED]
        cited = [best, *(number for number in others if odds[number] > _RAMP[1])]
        rulings[part] = graded(min(float(np.interp(odds[best], _RAMP, [0, 1])), most), cited)
    if relevance == MISSING or not any(ruling.credit for ruling in rulings.values()):
        # Talk that is plainly about something else, or that tells nothing, is no evidence of any part.
        return nothing
    action = rulings[Aspect.ACTION]
    shown = min(relevance.credit or 0, action.credit or 0, float(np.interp(incident, _SHOWS_WORK, [0, 1])))
    return rulings | {Aspect.RELEVANCE: relevance}, graded(shown, action.sentences)


def sentence_features(sentences: Sequence[str], question: Question, reader: Reader) -> NDArray[np.float64]:
    given = wording(question.text).stems
    signs = [[*(has(sign, text) for sign in SIGNS), *_concreteness(text, given)] for text in sentences]
    return np.hstack([np.array(signs, np.float64), reader.vectors(sentences)])


def _concreteness(sentence: str, given: frozenset[str]) -> tuple[float, float]:
    """How many words are particular to this story, and the share that are not. The question's own are not."""
    concrete = len(particular([sentence]) - given)
    return min(concrete, _CONCRETE_WORDS) / _CONCRETE_WORDS, 1 - concrete / (
        len(wording(sentence).stems) or 1
    )
