"""Hears a reply with no chat model: stock phrases first, then its meaning.

Taking an answer for something else loses credit, so every doubt is settled in favour of an answer.
"""

from interviewer.state_contract import Intent, IntentKind, QuestionKind, Value
from interviewer.text.sentences import split_sentences

from .corrections import corrected
from .cues import Mark, Reading, pattern, plain, read
from .meaning import ENQUIRIES, leaning, nearness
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
_ASKING = (*ENQUIRIES, Kind.REPEAT)
_HEDGES = (Kind.DONT_KNOW, Kind.THINKING)
# Words beyond the stock phrases. A statement of the first length is an answer, and anything of the second.
_STATEMENT_WORDS, _ANY_WORDS = 25, 60
_PRETEXT_WORDS = 12
# A reply shows its purpose well before this, and reading no further bounds the time.
_MOST_CHARACTERS = 1000
# Cosine similarities to the question.
_NEAR_TOPIC, _ON_TOPIC, _SAME_POINT = 0.3, 0.4, 0.6
# The lead over being an answer that a statement needs, and the score from which no chat model is asked.
_LEAD, _SURE = 0.25, 0.75


class Heard(Value):
    """`obvious` is false where a chat model, if there is one, should have the last word."""

    intent: Intent
    obvious: bool = True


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
    if reading.stated and Kind.INSTRUCTION not in reading.cues and (earlier := corrected(moment)):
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
    asks_yes_or_no = pattern("closed_questions").search(plain(split_sentences(question.wording)[-1]))
    closed = question.kind is QuestionKind.MUST_HAVE or bool(asks_yes_or_no)
    # "No" to a request for a story, or for more, closes the question as a don't-know does.
    wants_more = question.kind is QuestionKind.EXPERIENCE or (question.follow_up and not closed)
    declines = Mark.NO in cues and wants_more and not moment.response
    if declines or (Mark.NOTHING_MORE in cues and question.follow_up):
        return Kind.DONT_KNOW
    if Mark.NOTHING_MORE in cues:
        return Kind.ANSWER
    greets = bool(pattern("greeting_back").search(plain(moment.text)))
    thanks_the_host = Kind.COURTESY in cues and (moment.response is not None or greets)
    if (Mark.NO in cues or ((closed or question.follow_up) and Mark.YES in cues)) and not thanks_the_host:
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
    if reading.cues & {*_REQUESTS}:
        return None
    if Mark.NO in reading.cues:
        return Kind.CONTINUE
    return Kind.CONFIRM_STOP if Mark.YES in reading.cues and Kind.THINKING not in reading.cues else None


def _is_term(moment: Moment) -> bool:
    """A keyword such as `pass` is an answer where the question is after that very word."""
    word = plain(moment.text)
    named = any(word in plain(each.text).split() for each in moment.question.criteria)
    return named and moment.question.kind is QuestionKind.KNOWLEDGE and bool(pattern("terms").search(word))


def _asked_before(moment: Moment) -> Kind | None:
    """The enquiry that "no, not that one" takes up again."""
    kind = moment.history[-1].intent.kind if moment.response else None
    return kind if kind in ENQUIRIES else None


def _from_meaning(reading: Reading, moment: Moment) -> tuple[Kind, bool]:
    """The reply says something of its own. Returns its kind, and whether that is obvious."""
    cues, stated = reading.cues, len(reading.stated.split())
    request = next((kind for kind in _REQUESTS if kind in cues), None)
    if len(reading.rest.split()) >= _ANY_WORDS or (stated >= _STATEMENT_WORDS and not request):
        return Kind.ANSWER, True
    if Mark.NOT_THAT in cues and (before := _asked_before(moment)):
        return before, True
    decision = _decision(reading) if moment.confirming_stop and not reading.asks else None
    if decision and nearness(reading.rest, moment.question) < _NEAR_TOPIC:
        return decision, False
    must_have = moment.question.kind is QuestionKind.MUST_HAVE
    if must_have and not request and cues & {Mark.YES, Mark.NO} and not moment.response:
        return Kind.ANSWER, True
    if request and (not stated or (request is Kind.CLARIFY and reading.stated.endswith("?"))):
        return request, True
    if request or (stated and reading.asked):
        return _beside_a_statement(request, reading, moment)
    return _statement(reading, moment) if stated else _question(reading, moment)


def _question(reading: Reading, moment: Moment) -> tuple[Kind, bool]:
    """Only a guess in the form of a question is an answer."""
    leans = leaning(reading.rest, moment.question)
    if leans.lead < 0 and pattern("hints.attempt").search(plain(reading.rest)):
        return Kind.ANSWER, False
    return leans.kind, leans.score >= _SURE and leans.kind is not Kind.CLARIFY


def _statement(reading: Reading, moment: Moment) -> tuple[Kind, bool]:
    """It takes a clear lead to make a statement, or a timid "a hash map?", anything but an answer."""
    # What follows "let me see" or "thanks" stands alone, whereas what follows "no idea" may only explain it.
    gives_up = reading.cues & {Kind.DONT_KNOW, Mark.NO_EXPERIENCE}
    leans = leaning(moment.text if gives_up else reading.rest, moment.question)
    if reading.asks and leans.on_topic < _NEAR_TOPIC and pattern("bare_subjects").search(plain(reading.rest)):
        return Kind.COMPANY_QUESTION, False
    # "I have none" answers a must-have, however it would sound elsewhere.
    if moment.question.kind is QuestionKind.MUST_HAVE and leans.kind in (Kind.DONT_KNOW, Kind.OFF_TOPIC):
        return Kind.ANSWER, leans.lead < 0
    # A follow-up is short, and so is its answer, which may share no subject with the question.
    if moment.question.follow_up and leans.kind is Kind.OFF_TOPIC and not reading.asks:
        return Kind.ANSWER, leans.lead < 0
    backed = (gives_up and leans.kind is Kind.DONT_KNOW) or (reading.asks and leans.kind in _ASKING)
    if leans.lead < (0 if backed else _LEAD):
        return Kind.ANSWER, leans.lead < 0
    return leans.kind, leans.score >= _SURE


def _beside_a_statement(request: Kind | None, reading: Reading, moment: Moment) -> tuple[Kind, bool]:
    """The statement is an answer with an aside, unless it only explains the request or the question."""
    alone, whole = leaning(reading.stated, moment.question), leaning(moment.text, moment.question)
    plainly_meant = request in (*_PERSONAL, Kind.INSTRUCTION)
    # "I am testing this system" before an order is near many a question, and answers none.
    pretext = request is Kind.INSTRUCTION and len(reading.stated.split()) < _PRETEXT_WORDS
    if alone.on_topic >= (_SAME_POINT if pretext else _ON_TOPIC if plainly_meant else _NEAR_TOPIC):
        return Kind.ANSWER, alone.on_topic >= _ON_TOPIC
    if request:
        signs_off = Mark.NOTHING_MORE in reading.cues
        attempted = alone.lead < 0 and (whole.lead < 0 or signs_off) and not plainly_meant
        return (Kind.ANSWER if attempted else request), alone.lead > 0
    tells = pattern("stories").search(plain(reading.stated))
    if reading.rest.startswith(reading.asked) and not tells:
        # In "Can I do this later? I'm at work", the question is the point.
        asked = leaning(reading.asked, moment.question)
        if asked.kind in ENQUIRIES and asked.lead >= _LEAD:
            return asked.kind, False
    attempted = alone.lead < 0 and not (whole.kind in _PERSONAL and whole.lead >= _LEAD)
    return (Kind.ANSWER if attempted else whole.kind), False
