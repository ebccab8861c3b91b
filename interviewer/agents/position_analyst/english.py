"""English text processing: finds the verb of a posting's line and inflects it."""

import re
from collections.abc import Iterator
from itertools import dropwhile

from interviewer.knowledge.skills import mentions

from .patterns import pattern
from .phrase import Form, Phrase, core_of

_LONG, _LONGEST = 11, 16
_JOINS = ("and", "or")
_DETERMINERS = ("a", "an", "the", "our", "your", "their", "all", "new", "them", "it")
# Verbs of the workplace that the dictionary lacks, and past forms that it has wrong.
_NEW_VERBS = (
    *("onboard", "upsell", "architect", "refactor", "restock", "prep", "interface", "steward", "demo"),
    *("cite-check", "fact-check", "double-check", "e-file", "cross-sell", "co-ordinate", "triage", "concept"),
)
_PAST = {"troubleshoot": "troubleshot", "upsell": "upsold", "prep": "prepped"}


def opens_with_verb(line: str) -> bool:
    return _verb_first(core_of(line))


def english_phrases(line: str, is_duty: bool, company: str) -> list[Phrase | None]:
    """A phrase for each piece of work in the line, or None where it cannot be put into a sentence."""
    text = core_of(line)
    if company:
        text = re.sub(rf"\b(?:the )?{re.escape(company)}(?:['’]s)? (?=[a-z]+s\b)", "", text)
    text = re.sub(r"\bour\b", "the", text).replace(" & ", " and ")
    text = pattern("phrase.headcount").sub(r"\1", text)
    skilled = pattern("phrase.skilled").match(text)
    rest = pattern("phrase.qualifier").sub("", text[skilled.end() :]) if skilled else text
    first = rest.partition(" ")[0].lower().rstrip(",")
    if not first or pattern("phrase.stative").match(rest):
        return []
    is_gerund = first.endswith("ing") and not pattern("phrase.skilled_after").search(rest)
    if _verb_first(rest) and (is_gerund or (skilled[0].endswith(" to ") if skilled else is_duty)):
        return list(_activities(rest.split()))
    named = pattern("phrase.skilled_after").sub("", rest)
    if pattern("phrase.trait").search(named) or re.match(r"as\b|\w+ing$", named):
        return []
    at_start = line.startswith(named.partition(" ")[0])
    if skilled or named != rest:
        # "Warehouse experience" is experience of warehouse work.
        is_place = not skilled and " " not in named and "experience" in rest and not mentions(named)
        article = re.search(rf"\ban? (?={re.escape(rest)})", text) if skilled else None
        subject = (article[0] if article else "") + named + " work" * is_place
        return [_noun_phrase("subject", subject, at_start)]
    is_task = is_duty and pattern("phrase.task").search(_head(named))
    return [_noun_phrase("task", named, at_start)] if is_task else []


def with_article(licence: str) -> str:
    """A licence's name as it stands after "Do you hold"."""
    first, _, rest = licence.partition(" ")
    is_word = rest[:1].islower() and _lemmas(first.removesuffix("'s"))
    if is_word or first in ("A", "An", "Current", "Valid", "Active", "Full", "Clean"):
        licence = licence if first[1:2].isupper() else licence[:1].lower() + licence[1:]
    countable = re.search(
        r"(?:licen[sc]e|certificate|card|permit|credential)\b|^(?:licen[sc]ed|certified) (?!in|as|to|by)",
        licence,
        re.IGNORECASE,
    )
    if not countable or re.match(r"an? |the ", licence):
        return licence
    return f"{'an' if re.match(r'(?!uni)[aeiouAEIO]|[FHLMNRSX][A-Z]', licence) else 'a'} {licence}"


def _noun_phrase(form: Form, text: str, at_start: bool) -> Phrase | None:
    text = _shortened(text)
    if not 0 < len(text.split()) <= _LONG or re.search(r"\b(?:you|we|is|are|how)\b", text):
        return None
    if pattern("phrase.broken").search(text):
        return None
    is_name = any(each.start == 0 and each.is_tool for each in mentions(text)) or not text[1:2].islower()
    if at_start and not is_name:
        text = text[0].lower() + text[1:]
    claim = re.sub(r",? and ", " or ", re.split(r" (?:for|in|to|at|on|with) ", text)[0])
    return Phrase(form, _capital(re.sub(r"^(?:an?|the) ", "", text)), text, claim, claim)


def _activities(words: list[str]) -> Iterator[Phrase | None]:
    count = 1
    while count < len(words) - 1:
        joined = words[count] in _JOINS
        following = words[count + joined]
        if not (joined or words[count - 1].endswith(",")) or not _same_form(following, words[0]):
            break
        count += 1 + joined
    verbs, rest = words[:count], words[count:]
    rest = rest[1:] if rest[:1] == ["of"] and verbs[0].endswith("ing") else rest
    if not rest or rest[0] in _JOINS or verbs[-1].endswith(","):
        return
    end = _clause_end(rest, verbs[0])
    clause = " ".join(rest[:end])
    yield _activity(verbs, _shortened(_closed_list(clause) if rest[end:] else clause))
    later = list(dropwhile(lambda word: word in _JOINS or not _lemma(word), rest[end:]))
    # A clause that leans on the first one, as "present them" does, cannot stand alone.
    if len(later) > 1 and not {"them", "it", "their", "its", "those", "these"} & {*later}:
        yield from _activities(later)


def _activity(verbs: list[str], tail: str) -> Phrase | None:
    tail = tail.rstrip(",")
    if not 0 < len(tail.split()) <= _LONGEST or re.search(r"\b(?:we|us)\b", tail):
        return None

    def form(tag: str) -> str:
        return " ".join((*(word if word in _JOINS else _inflect(word, tag) for word in verbs), tail))

    if pattern("phrase.broken").search(form("VBG")):
        return None
    short = tail if tail.startswith("that ") else _head(tail)
    # "I wrote SQL" tells a reader too little, so the claim keeps what follows an object of one word.
    fuller = short if " " in short or short == tail else _head(tail, len(short) + 1)
    fuller = short if re.search(r",| in \w+$", fuller) else fuller
    topic = " ".join((*(word if word in _JOINS else _inflect(word, "VBG") for word in verbs), short))
    # In "assess and report on progress" the preposition belongs to the last verb alone.
    verb = verbs[-1] if pattern("phrase.preposition").match(f" {tail}") else verbs[0].rstrip(",")
    claim, doing = _mine(f"{_inflect(verb, 'VBD')} {fuller}"), _mine(f"{_inflect(verb, 'VBG')} {short}")
    return Phrase("activity", _capital(topic), form("VBG"), claim, doing, form("VB"), form("VBD"))


def _mine(text: str) -> str:
    return re.sub(r"\byou\b", "I", re.sub(r"\byour", "my", text))


def _head(tail: str, least: int = 0) -> str:
    """The verb's object, without what follows it."""
    for stop in pattern("phrase.preposition").finditer(tail, least):
        head = tail[: stop.start()]
        if head and _ends_phrase(head.rpartition(" ")[2]) and not re.fullmatch(r"\w+ly|.* up|every\w+", head):
            return head
    return tail


def _ends_phrase(word: str) -> bool:
    """Whether a noun phrase can end here, as it cannot after "accurate" or "well-tested"."""
    kinds = _lemmas(word)
    return "-" not in word and (not kinds or "NOUN" in kinds or word.rstrip(",").endswith(("ly", "ing")))


def _clause_end(words: list[str], verb: str) -> int:
    """Where a second verb starts: a question asks one thing at a time."""
    for index in range(1, len(words) - 1):
        joined = words[index] in _JOINS
        if not (joined or words[index - 1].endswith(",")):
            continue
        word, after = words[index + joined], words[index + joined + 1 :]
        if word.endswith("ly") and after:
            word, after = after[0], after[1:]
        if not after or not word.islower() or not _same_form(word, verb):
            continue
        paired = {"between", "both"} & {*words[:index]} or not _ends_phrase(words[index - 1])
        has_object = not word.endswith(",") and after[0] not in (*_JOINS, "for", "of", "in", "across")
        has_object = has_object and (after[0] != "with" or bool(pattern("phrase.verb_with").match(word)))
        # ", load and unload furniture" opens with two verbs.
        if words[index - 1].endswith("s,") and after[0] in _JOINS and len(after) > 2:
            closed = "and" in words[:index] or verb.endswith("ing")
            has_object = (closed or "NOUN" not in _lemmas(after[1])) and _same_form(after[1], verb)
        if "NOUN" not in _lemmas(word) or after[0] in _DETERMINERS or (has_object and not paired):
            return index
    return len(words)


def _closed_list(text: str) -> str:
    """What is left of a list after a cut, with its last comma as "and" and no dangling "to plan"."""
    text = text.rstrip(",")
    if (purpose := re.search(r"(?<! up) to (\w+)(?:, \w+)*$", text)) and _lemma(purpose[1]) == purpose[1]:
        text = text[: purpose.start()]
    return (
        text if re.search(r", [^,]*\b(?:and|or)\b[^,]*$", text) else re.sub(r", ([^,]+)$", r" and \1", text)
    )


def _shortened(text: str) -> str:
    if len(text.split()) > _LONG:
        for stop in pattern("phrase.long_tail").finditer(text):
            kept = text[: stop.start()]
            if len(kept.split()) >= 2 and not re.search(r"(?:\b(?:and|or|how|of|on|is|are)|ed|ing)$", kept):
                return kept
    return text


def _verb_first(text: str) -> bool:
    first = text.partition(" ")[0]
    return bool(_lemma(first)) and not first.endswith("ed") and not pattern("phrase.noun_first").match(text)


def _same_form(word: str, verb: str) -> bool:
    def ending(each: str) -> str:
        bare = each.lower().rstrip(",")
        return "" if bare == _lemma(each) else bare[-1:]

    return bool(_lemma(word)) and ending(word) == ending(verb)


def _lemmas(word: str) -> dict[str, tuple[str, ...]]:
    from lemminflect import getAllLemmas

    return dict(getAllLemmas(word.lower().rstrip(",")))


def _lemma(word: str) -> str:
    bare = word.lower().rstrip(",")
    known = () if pattern("phrase.not_a_verb").fullmatch(bare) else _lemmas(bare).get("VERB", ())
    if bare in known:
        return bare
    return known[0] if known else next((v for v in _NEW_VERBS if bare in (v, f"{v}s", f"{v}ing")), "")


def _inflect(word: str, tag: str) -> str:
    from lemminflect import getInflection

    prefix, hyphen, lemma = _lemma(word).rpartition("-")
    inflected: str = (tag == "VBD" and _PAST.get(lemma)) or getInflection(lemma, tag)[0]
    return prefix + hyphen + inflected + "," * word.endswith(",")


def _capital(text: str) -> str:
    return text[0].upper() + text[1:] if text.split()[0].islower() else text
