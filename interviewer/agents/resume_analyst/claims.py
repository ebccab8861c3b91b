"""Statements of what the candidate did, in the resume's own words and fit to be quoted in a question."""

import re
from collections.abc import Iterable

from interviewer.documents.lines import NUMBERED, SEPARATOR
from interviewer.documents.vocabulary import pattern
from interviewer.privacy.mask import has_placeholder
from interviewer.state_contract import Claim
from interviewer.text.sentences import split_sentences

from .outline import Line

MOST_CLAIMS = 30
_WORDS = range(4, 60)
_LONGEST = 320
_SECTIONS_WITH_CLAIMS = ("", "summary", "experience", "projects")
_LEAD = re.compile(r"[^.:–]{2,40}(?::| –) ")
_FIGURE = re.compile(r"(?<![A-Za-z\d.])(?!(?:19|20)\d\d(?!\d))\d")


def claims_in(lines: Iterable[Line]) -> tuple[Claim, ...]:
    """The most checkable first. A line gives one claim, because its number names the question on it."""
    eligible = (line for line in lines if line.section in _SECTIONS_WITH_CLAIMS)
    claims = {
        claim.text: claim for line in eligible if (claim := claim_from(line)) and _is_a_deed(claim.text)
    }
    return tuple(sorted(claims.values(), key=lambda claim: -_weight(claim.text))[:MOST_CLAIMS])


def claim_from(line: Line) -> Claim | None:
    """The line's most checkable sentence that holds no personal detail and stands by itself."""
    sentences = (
        _unlabelled(sentence) for cell in line.text.split(SEPARATOR) for sentence in split_sentences(cell)
    )
    quotable = [sentence for sentence in sentences if _is_quotable(sentence)]
    if line.section == "personal" or not quotable:
        return None
    return Claim(text=max(quotable, key=lambda text: (_is_a_deed(text), _weight(text))), line=line.number)


def _unlabelled(sentence: str) -> str:
    lead = NUMBERED.match(sentence) or _LEAD.match(sentence)
    rest = sentence[lead.end() :].strip() if lead else sentence
    return rest if _is_a_deed(rest) and not pattern("deeds", "resume").match(sentence) else sentence


def _is_quotable(sentence: str) -> bool:
    words = len(sentence.split()) + bool(re.search("[가-힣]", sentence))
    if words not in _WORDS or len(sentence) > _LONGEST or has_placeholder(sentence):
        return False
    return not any(pattern(key, "resume").search(sentence) for key in ("dependent", "no_claims", "period"))


def _is_a_deed(sentence: str) -> bool:
    return bool(pattern("deeds", "resume").search(sentence[:_LONGEST]))


def _weight(sentence: str) -> int:
    """Figures and outcomes can be checked; taking part in something hardly can."""
    outcome, vague = (bool(pattern(key, "resume").search(sentence)) for key in ("outcomes", "vague"))
    return (
        2 * min(len(_FIGURE.findall(sentence)), 2)
        + 2 * outcome
        - 2 * vague
        + (8 <= len(sentence.split()) <= 35)
    )
