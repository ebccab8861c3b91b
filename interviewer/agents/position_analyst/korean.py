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
    clauses = re.split(r"(?<=[하되들]고), |(?<=하며),? ", text)
    parts = (
        [part for clause in clauses for part in whole_parts(clause, "(, | 및 |[와과] )")]
        if is_duty
        else [text]
    )
    return [_phrase(part, is_duty) for part in parts]


def whole_parts(text: str, between: str = r"(, )(?![^()]{0,80}\))") -> list[str]:
    """Cut a list where both sides stand alone. In "부가세, 원천세 신고" the last word serves both."""
    first, *rest = re.split(between, text)
    parts = [first]
    for joint, part in zip(rest[::2], rest[1::2], strict=True):
        is_whole = len(parts[-1]) > 3 and pattern("phrase.whole").search(parts[-1][-80:])
        if is_whole and (" " in part or joint == ", "):
            parts.append(part)
        else:
            parts[-1] += joint + part
    return parts


def with_noun(licence: str) -> str:
    """A grade, such as "보육교사 2급", needs a noun before it can be held."""
    return licence if re.search("면허|자격|증$", licence) else f"{licence} 자격"


def _phrase(text: str, is_duty: bool) -> Phrase | None:
    if not is_duty and pattern("phrase.trait").search(text):
        return None
    subject = pattern("phrase.skilled").sub("", text).strip()
    if (not is_duty or text.endswith("자")) and subject != text and _ends_in_noun(subject):
        subject = subject.removesuffix(" 등")
        return Phrase("subject", subject, subject, subject, subject)
    work = _AFTER_VERB.sub("", pattern("phrase.skilled_after").sub("", text)).strip()
    if not 2 <= len(work) <= _LONGEST or not (is_duty or work != text):
        return None
    say = texts(Language.KO, "kit")
    words = re.sub(r"(?: 등의?| 관련| 담당| 총| 전반)?(?: ?업무)?(?: 수행| 전반| 담당)?$", "", work)
    if _ends_in_noun(words):
        noun = say("work.noun", words=words)
        claim = say("work.claim", words=words if pattern("phrase.whole").search(words) else noun)
        forms = (say(f"work.{form}", words=words, noun=noun) for form in ("short", "do", "did"))
        return Phrase("activity", words, noun, claim, *forms)
    return _from_verb(words)


def _from_verb(words: str) -> Phrase | None:
    tokens = kiwi().tokenize(words)
    start = words.rfind(" ") + 1
    last = [token for token in tokens if token.start >= start]
    verbs = [index for index, token in enumerate(last) if token.tag.startswith(("VV", "XSV"))]
    if not verbs or not start:
        return None
    stem = [(token.form, token.tag) for token in last[: verbs[0] + 1]]

    def form(*endings: tuple[str, str]) -> str:
        return words[:start] + str(kiwi().join([*stem, *endings])).replace("하였", "했")

    doing = texts(Language.KO, "kit")("work.verb", words=form(("는", "ETM")))
    polite, past = ("으시", "EP"), ("었", "EP")
    claim, do, did = form(past, ("다", "EF")), form(polite, ("면서", "EC")), form(polite, past, ("던", "ETM"))
    return Phrase("activity", doing, doing, claim, form(("으면서", "EC")), do, did)


def _ends_in_noun(words: str) -> bool:
    tokens = kiwi().tokenize(words)
    return bool(tokens) and (tokens[-1].tag in _NOUNS or tokens[-1].form == "등" or words[-1].isascii())
