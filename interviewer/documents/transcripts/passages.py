"""Turns a dialogue into questions, each with its follow-ups and the candidate's words alone."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import dropwhile, groupby

from interviewer.state_contract import Passage

from ..vocabulary import pattern, squeezed
from .layouts import Utterance
from .speech import Act, act_of, core, finds, follows_up, is_formula, sentences_of, topics

_SUBSTANCE = (Act.QUESTION, Act.STATEMENT)
# A remark that draws this many words from the candidate worked as a question.
_WORDS_OF_AN_ANSWER = 6
_WORDS_OF_AN_EXCLAMATION = 2
_SENTENCES_OF_SETTING = 4


@dataclass
class _Draft:
    question: str
    answer: list[str] = field(default_factory=list)
    follow_ups: list[str] = field(default_factory=list)
    discussed: set[str] = field(default_factory=set)


def passages_of(dialogue: Sequence[Utterance], candidate: str) -> tuple[Passage, ...]:
    grouping = _Grouping()
    for said, marked, reply in _exchanges(dialogue, candidate):
        *passed_over, last = _split_at_transitions(sentences_of(said))
        for sentences in passed_over:
            grouping.add(sentences, marked, [])
        grouping.add(last, marked, sentences_of(reply))
    return tuple(
        Passage(question=draft.question, answer=" ".join(draft.answer), follow_ups=tuple(draft.follow_ups))
        for draft in grouping.drafts
    )


def _exchanges(dialogue: Sequence[Utterance], candidate: str) -> Iterator[tuple[str, bool, str]]:
    """What the others said, whether they labelled it a question, and what the candidate said next."""
    said: list[str] = []
    marked = False
    for speaker, group in groupby(dialogue, lambda utterance: utterance.speaker):
        texts = [utterance.text for utterance in group]
        if speaker == candidate:
            reply = " ".join(texts)
            nodded = bool(reply) and all(act_of(sentence) is Act.NOD for sentence in sentences_of(reply))
            asked = any(act_of(last) is not Act.STATEMENT for last in sentences_of(" ".join(said[-3:]))[-1:])
            broken_off = bool(said) and bool(pattern("wrapping.unfinished").search(said[-1][-20:]))
            answers = finds("yes_or_no", reply) or " ".join(said[-1:]).endswith("?")
            if marked or not nodded or (asked and answers and not broken_off):
                yield " ".join(said), marked, reply
                said, marked = [], False
        elif pattern("roles.question", "transcripts").fullmatch(squeezed(speaker)):
            yield from ((text, True, "") for text in texts[:-1])
            said, marked = texts[-1:], True
        else:
            said += texts
    yield " ".join(said), marked, ""


def _split_at_transitions(sentences: list[str]) -> list[list[str]]:
    """`Let's move on` after a question means that it went unanswered."""
    parts: list[list[str]] = [[]]
    asked = False
    for sentence in sentences:
        if asked and finds("moving_on", sentence):
            parts.append([])
            asked = False
        parts[-1].append(sentence)
        asked = asked or (act_of(sentence) is Act.QUESTION and not finds("moving_on", sentence))
    return parts


def _asks_back(sentence: str) -> bool:
    """A question for the interviewer, and not an answer that is offered with doubt: `A hash table?`"""
    words = core(sentence)
    if finds("passing", words):
        return False
    if act_of(sentence) is Act.INVITATION:
        return words.endswith("?")
    asks = act_of(sentence) is Act.QUESTION and finds("interrogatives", words) and not words.endswith(".")
    return (asks and not finds("hedges", words)) or finds("asking_back", words)


def _is_courtesy(sentence: str) -> bool:
    if act_of(sentence) is Act.NOD:
        return not finds("yes_or_no", sentence)
    return act_of(sentence) in (Act.SMALL_TALK, Act.LINE_CHECK) or is_formula("courtesies", sentence)


def _exclaims(said: list[str]) -> bool:
    """`Oh no` and `Poor woman` neither ask nor hint, so the answer simply goes on."""
    words = " ".join(map(core, said))
    return len(words.split()) <= _WORDS_OF_AN_EXCLAMATION and not finds("transitions", " ".join(said))


def _answer_in(reply: list[str]) -> list[str]:
    """A question in the middle is the candidate's way of explaining; one at either end is not."""
    backwards = dropwhile(lambda sentence: _is_courtesy(sentence) or _asks_back(sentence), reversed(reply))
    return list(
        dropwhile(lambda s: _is_courtesy(s) or finds("asking_back", core(s)), reversed(list(backwards)))
    )


class _Grouping:
    def __init__(self) -> None:
        self.drafts: list[_Draft] = []
        self._open: _Draft | None = None
        self._asked_back = False

    def add(self, said: list[str], marked: bool, reply: list[str]) -> None:
        acts = [act_of(sentence) for sentence in said]
        answer = _answer_in(reply)
        substance = [sentence for sentence in said if act_of(sentence) in _SUBSTANCE]
        substance = list(
            dropwhile(lambda s: act_of(s) is Act.STATEMENT and finds("reactions", core(s)), substance)
        )
        if Act.INVITATION in acts and not (substance and act_of(said[-1]) is Act.QUESTION and answer):
            self._open, self._asked_back = None, True
            return
        if Act.QUESTION in acts or (marked and substance):
            self._question(substance, answer)
        else:
            answer = [sentence for sentence in answer if act_of(sentence) is not Act.NOD]
            answer = answer if self._remark(substance, acts, answer) else []
        if self._open:
            self._open.answer += answer
            self._open.discussed |= topics(" ".join(answer))
        questions_only = not answer and any(map(_asks_back, reply))
        ends_asking = bool(reply) and _asks_back(reply[-1])
        self._asked_back = questions_only or ends_asking or (self._asked_back and not self._open)

    def _question(self, said: list[str], answer: list[str]) -> None:
        first = next((at for at, sentence in enumerate(said) if act_of(sentence) is Act.QUESTION), 0)
        # What comes before a transition is other talk, and so is the reply to a candidate's question.
        turn = max((at for at in range(first + 1) if finds("transitions", said[at])), default=None)
        if self._awaits_clarifying(said):
            self._follow_up(said)
            return
        start = turn if turn is not None else first if self._asked_back else first - _SENTENCES_OF_SETTING
        said = said[max(start, 0) :]
        if self._open and follows_up(said, self._open.discussed):
            self._follow_up(said)
        elif self._open or topics(" ".join(said)) or not (self._asked_back and self.drafts):
            self._start(said)

    def _remark(self, said: list[str], acts: list[Act], answer: list[str]) -> bool:
        """Whether what the candidate said after a remark that is no question belongs to an answer."""
        if self._awaits_clarifying(said):
            return True
        answered = len(" ".join(answer).split()) >= _WORDS_OF_AN_ANSWER
        if (self._asked_back and said) or (Act.SMALL_TALK in acts and acts[-1] is not Act.STATEMENT):
            self._open = None
        elif said and self._open and _exclaims(said):
            return True
        elif said and self._open and not finds("transitions", " ".join(said)) and self._comments_on(said):
            return answered or not self._open.answer
        elif said and answered and not self._is_preamble(said, answer):
            self._start(said[-_SENTENCES_OF_SETTING:])
        elif said:
            return bool(self._open and not self._open.answer)
        return answered or Act.LINE_CHECK not in acts

    def _is_preamble(self, said: list[str], answer: list[str]) -> bool:
        """The interviewer explains the job or the interview, and the candidate agrees."""
        introduces = not self.drafts and finds("introductions", core(said[-1]))
        return introduces or finds("agreeing", core(answer[0]))

    def _comments_on(self, said: list[str]) -> bool:
        assert self._open
        about = topics(" ".join(said))
        return 2 * len(about & self._open.discussed) >= len(about)

    def _awaits_clarifying(self, said: list[str]) -> bool:
        """The candidate asked what the question meant, and the interviewer did not move on."""
        if not (self._open and self._asked_back and not self._open.answer):
            return False
        text = " ".join(said)
        about = topics(text)
        asks = any(act_of(sentence) is Act.QUESTION for sentence in said)
        same = not asks or not about or bool(about & self._open.discussed) or finds("rephrasing", text)
        return same and not finds("moving_on", text)

    def _start(self, said: list[str]) -> None:
        self._open = _Draft(_worded(said), discussed=topics(" ".join(said)))
        self.drafts.append(self._open)

    def _follow_up(self, said: list[str]) -> None:
        assert self._open
        self._open.follow_ups.append(_worded(said))
        self._open.discussed |= topics(" ".join(said))


def _worded(said: list[str]) -> str:
    """The question without the words that lead into it."""
    kept = [
        s for s in said if act_of(s) is Act.QUESTION or not finds("moving_on", s) or len(topics(s)) > 1
    ] or said
    text = " ".join([core(kept[0]), *kept[1:]])
    return text[:1].upper() + text[1:] if text[1:2].islower() or text[1:2] == " " else text
