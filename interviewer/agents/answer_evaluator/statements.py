"""Rules on criteria and red flags, and on which of two sentences that disagree stands."""

from collections.abc import Mapping, Sequence

from interviewer.state_contract import Question, Verdict

from . import credit
from .credit import graded, ruling_on
from .cues import cue, has
from .evidence import passage, weigh
from .protocol import MISSING, Ruling
from .swaps import swaps
from .usable import is_list, usable
from .wording import HANGUL, wording

Numbered = Mapping[int, str]

# The right terms, stating nothing, earn this much.
_KEYWORD_CREDIT = 0.15
_FEW_WORDS = 2
_SAME_POINT = 0.6
_MOST_CHANGES = 2


def standing(sentences: Sequence[str]) -> dict[int, str]:
    """The sentences by number, without those that the candidate took back."""
    kept: dict[int, str] = {}
    for number, sentence in enumerate(sentences, 1):
        if not has("withdrawal", sentence):
            kept[number] = sentence
            continue
        rest = cue("correction").sub("", cue("withdrawal").sub("", sentence))
        corrects = len(wording(rest).stems) > _FEW_WORDS
        if has("withdraws_all", " ".join(cue("withdrawal").findall(sentence)) if corrects else sentence):
            kept.clear()
        elif kept and not corrects:
            kept.popitem()
        if corrects:
            kept[number] = sentence
    return kept


def rule_on(statements: Sequence[str], question: Question, sentences: Numbered) -> list[Ruling]:
    named = [_named(each, sentences) for each in statements]
    versions = [
        [] if found else _versions(each, usable(each, question, sentences))
        for each, found in zip(statements, named, strict=True)
    ]
    read = [
        (statement, version)
        for statement, its_versions in zip(statements, versions, strict=True)
        for version in its_versions
    ]
    rulings = iter(_rulings(read, question, sentences))
    return [
        found
        or _last_word([next(rulings) for _ in its_versions])
        or _for_keywords(statement, question, sentences)
        for statement, found, its_versions in zip(statements, named, versions, strict=True)
    ]


def _rulings(read: Sequence[tuple[str, Numbered]], question: Question, sentences: Numbered) -> list[Ruling]:
    weighed = weigh([passage(statement, question.text, version) for statement, version in read])
    rulings = [
        swap or ruling_on(evidence, question)
        for swap, evidence in zip(swaps(question, read, weighed), weighed, strict=True)
    ]
    return list(map(credit.unproven, rulings)) if _other_terms(question, sentences) else rulings


def _other_terms(question: Question, sentences: Numbered) -> bool:
    """Korean terms were wanted, and the answer has none. The models cannot tell synonyms from neighbours."""
    wanted, told = [each.text for each in question.criteria], " ".join(sentences.values())
    return (
        all(wording(term).is_term and HANGUL.search(term) for term in wanted)
        and bool(HANGUL.search(told))
        and not any(term in told or wording(term).stems <= wording(told).stems for term in wanted)
    )


def _named(statement: str, sentences: Numbered) -> Ruling | None:
    """A criterion that is only a term is met by a bare list that holds it, which a model reads badly."""
    stated = wording(statement)
    if not (stated.is_term and stated.stems) or any(wording(text).links for text in sentences.values()):
        return None
    return next(
        (graded(1, [n]) for n, text in sentences.items() if stated.stems <= wording(text).stems), None
    )


def _versions(statement: str, sentences: Numbered) -> list[dict[int, str]]:
    """The answer cut wherever it changes its mind on this statement."""
    stated = wording(statement).stems
    versions: list[dict[int, str]] = []
    denied: bool | None = None
    for number, sentence in sentences.items():
        said, before = wording(sentence), denied
        if stated and len(said.stems & stated) >= _SAME_POINT * len(stated):
            denied = bool(said.denied & stated)
        corrects = has("correction", sentence) or has("withdrawal", sentence)
        if not versions or corrects or before not in (None, denied):
            versions.append({})
        versions[-1][number] = sentence
    if len(versions) <= _MOST_CHANGES + 1:
        return versions
    earlier = {number: text for version in versions[:-_MOST_CHANGES] for number, text in version.items()}
    return [earlier, *versions[-_MOST_CHANGES:]]


def _last_word(rulings: Sequence[Ruling]) -> Ruling | None:
    """The last clear verdict, or else the best partial one."""
    for ruling in reversed(rulings):
        if ruling.verdict in (Verdict.MET, Verdict.CONTRADICTED):
            return ruling
    unsettled = (each for each in rulings if each.credit or each.doubtful)
    return max(unsettled, key=lambda each: each.credit or 0, default=None)


def _for_keywords(statement: str, question: Question, sentences: Numbered) -> Ruling:
    wanted = wording(statement).stems - wording(question.text).stems
    for number, sentence in sentences.items():
        if wanted & wording(sentence).stems and is_list(sentence, question, len(sentences)):
            return graded(_KEYWORD_CREDIT, [number])
    return MISSING
