"""Finds the skills of the lexicon in a text, as whole terms, in either language."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache

from interviewer.data import any_language, load_yaml
from interviewer.state_contract import Language, Skill, SkillSource
from interviewer.text.sentences import split_sentences

# How far around a term its context is read. A bound keeps the time linear in one endless sentence.
_REACH = 160
_START = re.compile(r"(?<![A-Za-z0-9@])(?<![A-Za-z0-9]\.(?=[a-z]))[A-Za-z0-9.*]|(?<![가-힣])[가-힣]")
_LATIN_GOES_ON = re.compile(r"\d{0,2}[A-Za-z+#@]|\d{3}|\.(?:com|org|io|net)\b|['’]s\b")
_LIST_GAP = re.compile(r"[\s,/|·•;()&`*]*(?:and|or)?[\s(`*]*")
_LIST_ITEM = re.compile(r"(?:^|[,/|·•;:(])[\s*`-]*\0[\s*`.]*(?:$|[,/|·•;()])")
_JOINERS = " -\u00a0"


@dataclass(frozen=True)
class Mention:
    name: str
    start: int
    end: int
    is_tool: bool


@dataclass
class _Node:
    following: dict[str, _Node] = field(default_factory=dict)
    name: str = ""
    term: str = ""


def skills_in(text: str, source: SkillSource) -> tuple[Skill, ...]:
    """Each skill that the text shows, once, with the first sentence or line that shows it."""
    found: dict[str, Skill] = {}
    for sentence in split_sentences(text):
        for mention in mentions(sentence):
            if mention.name not in found and not _denied(sentence, mention):
                found[mention.name] = Skill(name=mention.name, source=source, quote=_quote(sentence, mention))
    return tuple(found.values())


def mentions(sentence: str) -> list[Mention]:
    """Where one sentence or line names a skill, whether it claims the skill or not."""
    terms = list(_terms(sentence))
    ordinary = _lexicon_list("ordinary")

    def listed(index: int) -> bool:
        pairs = (terms[max(index - 1, 0) : index + 1], terms[index : index + 2])
        return any(
            len(pair) == 2 and _LIST_GAP.fullmatch(sentence, pair[0].end, pair[1].start) for pair in pairs
        )

    return [
        term
        for index, term in enumerate(terms)
        if sentence[term.start : term.end].capitalize() not in ordinary
        or _meant_as_skill(sentence, term, listed(index))
    ]


def skill_label(name: str, language: Language) -> str:
    """What a skill is called in a language. Products keep their own name."""
    aliases = load_yaml("skills.yaml")["practices"].get(name)
    return str(aliases[0]) if aliases and language is Language.KO else name


def skill_in_sentence(name: str, language: Language) -> str:
    """A kind of work, unlike a product, takes no capital inside a sentence."""
    label = skill_label(name, language)
    return label.lower() if name in load_yaml("skills.yaml")["practices"] and label[1:].islower() else label


def _terms(sentence: str) -> Iterator[Mention]:
    tools, position = load_yaml("skills.yaml")["tools"], 0
    while start := _START.search(sentence, position):
        name, end = _longest(sentence, start.start())
        if name:
            yield Mention(name, start.start(), end, name in tools)
        position = end if name else start.end()


def _longest(sentence: str, start: int) -> tuple[str, int]:
    node, best = _trie(), ("", start)
    for end, letter in enumerate(sentence[start : start + _REACH], start + 1):
        if letter in _JOINERS:
            # "재고관리" is also written "재고 관리", but "Java" is never "J ava".
            if " " not in node.following and not "가" <= sentence[end - 2] <= "힣":
                break
            continue
        if (following := node.following.get(letter.lower())) is None:
            break
        node = following
        if node.name and _whole(node.term, sentence, start, end):
            best = (node.name, end)
    return best


def _whole(term: str, sentence: str, start: int, end: int) -> bool:
    written, rest = sentence[start:end], sentence[end : end + 6]
    if term in _lexicon_list("capitals") and written != term:
        return False
    if "가" <= written[-1] <= "힣":
        if not "가" <= rest[:1] <= "힣":
            return True
        return bool(_pattern("endings").match(rest))
    return not (_LATIN_GOES_ON.match(rest) or (len(term) <= 2 and rest[:1].isdigit()))


def _meant_as_skill(sentence: str, term: Mention, listed: bool) -> bool:
    before, after = sentence[max(term.start - 30, 0) : term.start], sentence[term.end : term.end + 30]
    written = sentence[term.start : term.end]
    if _pattern("plain_before").search(before) or _pattern("plain_after").search(after):
        return False
    if len(written) == 1:
        initial = re.match(r"\. ?[A-Z]|[.)] ", after) or before.endswith(("&", "'", "’", "°"))
        if initial or written.islower():
            return False
    if listed:
        return True
    cued_before, cued_after = _pattern("cue_before").search(before), _pattern("cue_after").search(after)
    if written.islower():
        return bool(cued_before and (cued_after or not after.strip(" .")))
    inside = len(written) > 1 and re.search(r"\b[a-z]+,? $", before) and not re.match(r" [A-Z][a-z]", after)
    return bool(cued_before or cued_after or inside or _LIST_ITEM.search(f"{before}\0{after}"))


def _denied(sentence: str, mention: Mention) -> bool:
    breaks = _pattern("clause_break")
    before = breaks.split(sentence[max(mention.start - _REACH, 0) : mention.start])[-1]
    after = sentence[mention.end : mention.end + _REACH]
    if stop := breaks.search(after):
        after = after[: stop.end()]
    return bool(
        _pattern("denial_before").search(before)
        or _pattern("denial_next").search(before)
        or _pattern("denial_after").search(after)
    )


def _quote(sentence: str, mention: Mention) -> str:
    if len(sentence) <= 4 * _REACH:
        return sentence
    return sentence[max(mention.start - _REACH, 0) : mention.end + _REACH].strip()


def _pattern(key: str) -> re.Pattern[str]:
    return any_language("skills", key)


@cache
def _lexicon_list(key: str) -> frozenset[str]:
    return frozenset(load_yaml("skills.yaml")[key])


@cache
def _trie() -> _Node:
    lexicon, root = load_yaml("skills.yaml"), _Node()
    for name, aliases in (lexicon["tools"] | lexicon["practices"]).items():
        for term in (name, *aliases):
            node = root
            for letter in term.lower():
                if letter in _JOINERS:
                    node.following.setdefault(" ", node)
                else:
                    node = node.following.setdefault(letter, _Node())
            node.name, node.term = name, term
    return root
