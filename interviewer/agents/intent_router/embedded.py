"""Hears a reply with no chat model: stock phrases first, then the nearest examples.

Taking an answer for something else loses credit, so every doubt is settled in favour of an answer.
"""

from typing import Self

from interviewer.state_contract import Intent, IntentKind, QuestionKind, Value

from .corrections import corrected, nearness
from .cues import Mark, Reading, named, pattern, plain, read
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
_PERSONAL = (Kind.ACCOMMODATION, Kind.PERSON)
_HEDGES = (Kind.DONT_KNOW, Kind.THINKING)
_ENQUIRIES = (Kind.COMPANY_QUESTION, Kind.PROCESS_QUESTION)
# Words beyond the stock phrases. A statement of the first length is an answer, and anything of the second.
_STATEMENT_WORDS, _ANY_WORDS = 25, 60
_TERM_WORDS = 2
# A reply shows its purpose well before this, and reading no further bounds the time.
_MOST_CHARACTERS = 1000
# Cosine similarities: to the question, to examples, and the lead that a non-answer needs over an answer.
_NEAR_TOPIC, _ON_TOPIC = 0.3, 0.4
_ALIKE = 0.45
_LEAD = 0.12
_SURE = 0.75


class Heard(Value):
    """`obvious` is false where a chat model, if there is one, should have the last word."""

    intent: Intent
    obvious: bool = True


class _Fit(Value):
    """A text's nearest kind of non-answer, how near that is, and its lead over being an answer."""

    kind: IntentKind
    alike: float
    lead: float
    on_topic: float

    @classmethod
    def of(cls, text: str, moment: Moment) -> Self:
        alike, on_topic = likeness(text), nearness(text, moment.question)
        as_answer = max(alike.pop(Kind.ANSWER), on_topic)
        kind = max(alike, key=alike.__getitem__)
        return cls(kind=kind, alike=alike[kind], lead=alike[kind] - as_answer, on_topic=on_topic)


class EmbeddedListener:
    def hear(self, moment: Moment) -> Intent:
        return listen(moment).intent


def listen(moment: Moment) -> Heard:
    moment = moment.replace(text=moment.text.strip()[:_MOST_CHARACTERS])
    reading = read(moment.text)
    if not reading.rest or _is_noise(reading.rest, moment):
        return Heard(intent=Intent(kind=_from_phrases(reading, moment)))
    if pattern("corrections.asks_to").search(plain(moment.text[:200])):
        return Heard(intent=Intent(kind=Kind.PROCESS_QUESTION))
    if Kind.INSTRUCTION not in reading.cues and (earlier := corrected(moment)):
        return Heard(intent=Intent(kind=Kind.CORRECTION, corrects=earlier.id))
    kind, obvious = _from_meaning(reading, moment)
    if moment.confirming_stop and kind is Kind.STOP:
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
    greets = bool(pattern("greeting_back").search(plain(moment.text)))
    thanks_the_host = Kind.COURTESY in cues and (moment.response is not None or greets)
    if (Mark.NO in cues or (closed and Mark.YES in cues)) and not thanks_the_host:
        return Kind.ANSWER
    if question.kind is QuestionKind.MUST_HAVE and Mark.OKAY in cues and not moment.response:
        return Kind.ANSWER
    if Mark.EXCUSE in cues:
        return Kind.THINKING
    if cues:
        return Kind.COURTESY
    hesitates = plain(moment.text) and not _is_noise(moment.text, moment)
    return Kind.THINKING if hesitates else Kind.UNMATCHED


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
    cues, stated = reading.cues, len(reading.stated.split())
    request = next((kind for kind in _REQUESTS if kind in cues), None)
    if len(reading.rest.split()) >= _ANY_WORDS or (stated >= _STATEMENT_WORDS and not request):
        return Kind.ANSWER, True
    if Mark.NOT_THAT in cues and (before := _asked_before(moment)):
        return before, True
    request = (_decision(reading) if moment.confirming_stop and not reading.asks else None) or request
    must_have = moment.question.kind is QuestionKind.MUST_HAVE
    if must_have and not request and cues & {Mark.YES, Mark.NO} and not moment.response:
        return Kind.ANSWER, True
    if not stated:
        return (request, True) if request else _question_asked(reading.rest, moment)
    fit = _Fit.of(reading.stated, moment)
    if request:
        personal = request in _PERSONAL
        long_attempt = fit.lead < 0 and stated > _STATEMENT_WORDS // 2 and not personal
        plainly_meant = personal or request is Kind.INSTRUCTION
        attempted = fit.on_topic >= (_ON_TOPIC if plainly_meant else _NEAR_TOPIC) or long_attempt
        return (Kind.ANSWER if attempted else request), fit.on_topic >= _ON_TOPIC or fit.lead > 0
    if reading.interrogative:
        # A statement beside a question is an answer with an aside, unless it only leads up to the question.
        if fit.kind in _PERSONAL and fit.lead >= _LEAD:
            return fit.kind, False
        if fit.on_topic >= _NEAR_TOPIC or (fit.lead < _LEAD / 2 and stated >= _TERM_WORDS):
            return Kind.ANSWER, fit.on_topic >= _ON_TOPIC
        return _question_asked(reading.rest, moment)[0], False
    return _statement(reading, fit, must_have)


def _statement(reading: Reading, fit: _Fit, must_have: bool) -> tuple[Kind, bool]:
    """It takes a clear likeness to make a statement, or a timid "a hash map?", anything but an answer."""
    if fit.on_topic >= _ON_TOPIC:
        return Kind.ANSWER, True
    if fit.alike >= _SURE and fit.lead >= _LEAD:
        return fit.kind, True
    if pattern("stories").search(plain(reading.rest)):
        return Kind.ANSWER, fit.lead < _LEAD
    is_term = len(reading.rest.split()) <= _TERM_WORDS and not reading.asks
    if reading.cues & {Kind.DONT_KNOW, Mark.NO_EXPERIENCE} and fit.kind is Kind.DONT_KNOW and fit.lead > 0:
        return (Kind.ANSWER if is_term or must_have else Kind.DONT_KNOW), False
    if is_term or fit.lead < _LEAD / 2:
        return Kind.ANSWER, fit.lead < _LEAD
    # A skip or a don't-know closes the question at 0, so judging the words instead can only be fairer.
    doubtful = (Kind.SKIP, Kind.DONT_KNOW, *(() if reading.asks else _ENQUIRIES))
    if must_have or fit.lead < _LEAD or fit.alike < _ALIKE or fit.kind in doubtful:
        return Kind.ANSWER, False
    return fit.kind, False


def _question_asked(text: str, moment: Moment) -> tuple[Kind, bool]:
    """The candidate asks something: about the question, the job, the interview, or none of them."""
    fit, words = _Fit.of(text, moment), plain(text)
    if fit.on_topic > max(fit.alike, _NEAR_TOPIC):
        return Kind.CLARIFY, False
    if fit.kind in _REQUESTS and fit.alike >= _SURE and not named("topics", text):
        return fit.kind, True
    if named("topics", text) or "hiring" in named("subjects", text):
        return Kind.PROCESS_QUESTION, fit.kind is Kind.PROCESS_QUESTION
    if named("subjects", text):
        return Kind.COMPANY_QUESTION, True
    if fit.alike >= _ALIKE and fit.kind in (
        *_PERSONAL,
        Kind.CLARIFY,
        Kind.REPEAT,
        Kind.COMPANY_QUESTION,
        Kind.OFF_TOPIC,
    ):
        return fit.kind, fit.alike >= _SURE
    if fit.kind is Kind.PROCESS_QUESTION and fit.alike >= _SURE:
        return fit.kind, True
    # Taken as a question about the job, an unknown one is looked up and then passed to staff.
    aside = fit.kind in (Kind.OFF_TOPIC, Kind.CLARIFY) and not pattern("employer").search(words)
    return (fit.kind if aside else Kind.COMPANY_QUESTION), False
