"""Korean text processing: turns a posting's line into a noun phrase."""

import re

from interviewer.data import texts
from interviewer.state_contract import Language
from interviewer.text.morphology import kiwi

from .patterns import pattern
from .phrase import Phrase, core_of

_LONGEST = 55
_NOUNS = ("NNG", "NNP", "SL", "XSN", "SN")
# What follows the verb in "분석할 수 있는 분", "운영해 본" and "개발하게 됩니다".
_AFTER_VERB = re.compile(
    r" (?:수 있.*|보?[본신]|본 적.*|됩니다|돼요|되.*|예정.*|주실.*|주시.*|있습니다)$| ?(?<=[는신한은] )분.*$"
)


def korean_phrases(line: str, is_duty: bool, company: str) -> list[Phrase | None]:
    """A phrase for each piece of work in the line, or None where it cannot be put into a sentence."""
    text = core_of(line)
    if company:
        text = re.sub(rf"{re.escape(company)}(?:의|에서 \w+는(?: \w+의)?)? ", "", text)
    parts = text.split(", ")
    # In "부가세, 원천세 신고" the last word serves both, so only parts that are whole stand alone.
    whole = is_duty and all(" " in part and _ends_in_noun(part) for part in parts[:-1])
    return [_phrase(part, is_duty) for part in (parts if whole else [text])]


def with_noun(licence: str) -> str:
    """A grade, such as "보육교사 2급", needs a noun before it can be held."""
    return licence if re.search("면허|자격|증$", licence) else f"{licence} 자격"


def _phrase(text: str, is_duty: bool) -> Phrase | None:
    if not is_duty and pattern("phrase.trait").search(text):
        return None
    subject = pattern("phrase.skilled").sub("", text).strip()
    if (not is_duty or text.endswith("자")) and subject != text and _ends_in_noun(subject):
        subject = subject.removesuffix(" 등")
        return Phrase("subject", subject, subject, subject)
    work = _AFTER_VERB.sub("", pattern("phrase.skilled_after").sub("", text)).strip()
    if not 2 <= len(work) <= _LONGEST or not (is_duty or work != text):
        return None
    say = texts(Language.KO, "kit")
    words = re.sub(r"(?: 등의?| 관련| 담당| 총| 전반)?(?: ?업무)?(?: 수행| 전반| 담당)?$", "", work)
    if _ends_in_noun(words):
        short = re.split(r" 및 |, ", words)[0]
        claim = say("work.claim", words=short if short.count(" ") > 1 else words)
        return Phrase("activity", words, say("work.noun", words=words), claim)
    return _from_verb(words)


def _from_verb(words: str) -> Phrase | None:
    tokens = kiwi().tokenize(words)
    start = words.rfind(" ") + 1
    last = [token for token in tokens if token.start >= start]
    verbs = [index for index, token in enumerate(last) if token.tag.startswith(("VV", "XSV"))]
    if not verbs or not start:
        return None
    stem = [(token.form, token.tag) for token in last[: verbs[0] + 1]]
    before = words[:start]
    present = before + kiwi().join([*stem, ("는", "ETM")])
    past = kiwi().join([*stem, ("었", "EP"), ("다", "EF")]).replace("하였다", "했다")
    doing = texts(Language.KO, "kit")("work.verb", words=present[:-1])
    return Phrase("activity", doing, doing, before + past)


def _ends_in_noun(words: str) -> bool:
    tokens = kiwi().tokenize(words)
    return bool(tokens) and (tokens[-1].tag in _NOUNS or tokens[-1].form == "등" or words[-1].isascii())
