"""Hears a reply with no chat model: stock phrases first, then the nearest examples.

Taking an answer for something else loses credit, so every doubt is settled in favour of an answer.
"""

from interviewer.state_contract import Intent, IntentKind, QuestionKind, Value

from .corrections import corrected, nearness
from .cues import Mark, Reading, pattern, plain, read
from .examples import likeness
from .protocol import Moment

Kind = IntentKind

# Which request is dealt with when one reply makes several.
_REQUESTS = (
    Kind.ACCOMMODATION,
    Kind.PERSON,
    Kind.STOP,
    Kind.INSTRUCTION,
    Kind.CLARIFY,
    Kind.REPEAT,
    Kind.SKIP,
)
_HEDGES = (Kind.DONT_KNOW, Kind.THINKING)
_ENQUIRIES = (Kind.COMPANY_QUESTION, Kind.PROCESS_QUESTION)
_ASKED = (*_ENQUIRIES, Kind.CLARIFY, Kind.REPEAT, Kind.OFF_TOPIC)
# Words beyond the stock phrases. A statement of the first length is an answer, and anything of the second.
_STATEMENT_WORDS, _ANY_WORDS = 25, 60
_TERM_WORDS = 2
# Cosine similarities: to the question, to examples, and the lead that a non-answer needs over an answer.
_ON_TOPIC = 0.4
_ALIKE = 0.5
_LEAD = 0.12
_SURE = 0.75


class Heard(Value):
    """`obvious` is false where a chat model, if there is one, should have the last word."""

    intent: Intent
    obvious: bool = True


class EmbeddedListener:
    def hear(self, moment: Moment) -> Intent:
        return listen(moment).intent


def listen(moment: Moment) -> Heard:
    reading = read(moment.text)
    if not reading.rest or _is_noise(reading.rest, moment):
        return Heard(intent=Intent(kind=_from_phrases(reading, moment)))
    if pattern("corrections.asks_to").search(plain(moment.text[:200])):
        return Heard(intent=Intent(kind=Kind.PROCESS_QUESTION))
    if Kind.INSTRUCTION not in reading.cues and (earlier := corrected(moment)):
        return Heard(intent=Intent(kind=Kind.CORRECTION, corrects=earlier.id))
    kind, obvious = _from_meaning(reading, moment)
    if moment.confirming_stop and kind in (Kind.STOP, Kind.UNMATCHED):
        # Ending is final, so a likeness alone never confirms it.
        kind = _decision(reading) or Kind.UNMATCHED
    return Heard(intent=Intent(kind=kind), obvious=obvious)


def _is_noise(rest: str, moment: Moment) -> bool:
    """Keyboard mashing. A symbol may be a whole answer, as `==` is, where knowledge is asked for."""
    words = plain(rest[:200]).split()
    if not words:
        return moment.question.kind is not QuestionKind.KNOWLEDGE or not pattern("symbols").search(rest)
    return all(pattern("noise").search(word) for word in words)


def _from_phrases(reading: Reading, moment: Moment) -> Kind:
    """The reply is nothing but stock phrases."""
    cues, question = reading.cues, moment.question
    if moment.confirming_stop and (decision := _decision(reading)):
        return decision
    if _is_term(moment):
        return Kind.ANSWER
    if request := next((kind for kind in _REQUESTS if kind in cues), None):
        return request
    if Mark.NOT_THAT in cues:
        return _asked_before(moment) or Kind.CLARIFY
    if Mark.NO_EXPERIENCE in cues:
        return Kind.ANSWER if question.kind is QuestionKind.MUST_HAVE else Kind.DONT_KNOW
    if hedge := next((kind for kind in reversed(_HEDGES) if kind in cues), None):
        return hedge
    closed = question.kind is QuestionKind.MUST_HAVE or question.follow_up is not None
    closed = closed or bool(pattern("closed_questions").search(plain(question.text)))
    thanks_the_host = moment.response is not None and Kind.COURTESY in cues
    if (Mark.NO in cues or (closed and Mark.YES in cues)) and not thanks_the_host:
        return Kind.ANSWER
    if question.kind is QuestionKind.MUST_HAVE and Mark.OKAY in cues and not moment.response:
        return Kind.ANSWER
    if Mark.EXCUSE in cues:
        return Kind.THINKING
    if cues:
        return Kind.COURTESY
    return Kind.THINKING if not reading.rest and plain(moment.text) else Kind.UNMATCHED


def _decision(reading: Reading) -> Kind | None:
    """What a reply to "shall we end here?" decides. "Yes, continue" and "no, stop" mean their verbs."""
    if Kind.CONTINUE in reading.cues or Mark.NOT_THAT in reading.cues:
        return Kind.CONTINUE
    if Kind.STOP in reading.cues:
        return Kind.CONFIRM_STOP
    if reading.cues & {*_REQUESTS, Kind.THINKING}:
        return None
    if Mark.NO in reading.cues:
        return Kind.CONTINUE
    return Kind.CONFIRM_STOP if Mark.YES in reading.cues else None


def _is_term(moment: Moment) -> bool:
    """A keyword such as `pass` is an answer where the question is after that very word."""
    word = plain(moment.text)
    named = any(word in plain(each.text).split() for each in moment.question.criteria)
    return named and moment.question.kind is QuestionKind.KNOWLEDGE and bool(pattern("terms").search(word))


def _asked_before(moment: Moment) -> Kind | None:
    """The enquiry that "no, not that one" takes up again."""
    kind = moment.history[-1].intent.kind if moment.response else None
    return kind if kind in _ENQUIRIES else None


def _from_meaning(reading: Reading, moment: Moment) -> tuple[Kind, bool]:
    """The reply says something of its own. Returns its kind, and whether that is obvious."""
    cues, rest = reading.cues, reading.rest
    words, asks = len(rest.split()), reading.asks
    request = next((kind for kind in _REQUESTS if kind in cues), None)
    if words >= _ANY_WORDS or (len(reading.stated.split()) >= _STATEMENT_WORDS and not request):
        return Kind.ANSWER, True
    if Mark.NOT_THAT in cues and (before := _asked_before(moment)):
        return before, True
    decision = _decision(reading) if moment.confirming_stop else None
    must_have = moment.question.kind is QuestionKind.MUST_HAVE
    if must_have and not (request or decision) and reading.cues & {Mark.YES, Mark.NO} and not moment.response:
        return Kind.ANSWER, True
    on_topic = nearness(reading.stated, moment.question) if reading.stated else 0.0
    alike = likeness(rest)
    as_answer = max(alike.pop(Kind.ANSWER), on_topic)
    best = max(alike, key=alike.__getitem__)
    lead = alike[best] - as_answer
    if request in (Kind.ACCOMMODATION, Kind.PERSON) and on_topic < _ON_TOPIC:
        return request, True
    if request or (decision and not asks):
        attempted = on_topic >= _ON_TOPIC or (lead < 0 and words > _STATEMENT_WORDS // 2)
        return (Kind.ANSWER, True) if attempted else (request or decision or best, lead > 0)
    if asks and not (on_topic >= _ON_TOPIC and len(reading.stated.split()) > _TERM_WORDS):
        return _question_asked(reading, moment, alike, as_answer)
    if words <= _TERM_WORDS and rest.isascii() and alike[best] < _SURE:
        return Kind.ANSWER, True
    if lead < _LEAD or alike[best] < _ALIKE or on_topic >= _ON_TOPIC or (must_have and alike[best] < _SURE):
        return Kind.ANSWER, lead < _LEAD / 2 or on_topic >= _ON_TOPIC
    if best in _ENQUIRIES and alike[best] < _SURE and not pattern("wondering").search(plain(rest)):
        return Kind.ANSWER, False
    if best in (Kind.SKIP, Kind.DONT_KNOW) and alike[best] < _SURE:
        # These two close the question at 0, so judging the words instead can only be fairer.
        return (best if {Kind.DONT_KNOW, Mark.NO_EXPERIENCE} & cues else Kind.ANSWER), False
    return best, alike[best] >= _SURE


def _question_asked(
    reading: Reading, moment: Moment, alike: dict[Kind, float], as_answer: float
) -> tuple[Kind, bool]:
    """The candidate asks something. A question in form may still be a timid answer: "a hash map?"."""
    words = plain(reading.rest)
    on_topic = nearness(reading.rest, moment.question)
    if not reading.interrogative and max(as_answer, on_topic) + _LEAD > max(alike.values()):
        return Kind.ANSWER, on_topic >= _ON_TOPIC
    best = max(alike, key=alike.__getitem__)
    if on_topic > alike[best]:
        return Kind.CLARIFY, False
    if alike[best] < _ALIKE:
        about_the_job = pattern("employer").search(words)
        return (Kind.COMPANY_QUESTION if about_the_job else max(_ASKED, key=alike.__getitem__)), False
    return (Kind.CLARIFY if best is Kind.DONT_KNOW else best), alike[best] >= _SURE
