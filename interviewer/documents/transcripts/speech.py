"""What a sentence of an interview is for, judged by its wording."""

import re
from enum import Enum, auto
from functools import cache, lru_cache

from interviewer.text.morphology import kiwi
from interviewer.text.sentences import split_sentences

from ..vocabulary import in_every_language, pattern

# Formulas are short, and a bound keeps the patterns' time in step with the text.
_LONGEST_FORMULA = 160
_LONGEST_QUESTION = 600


class Act(Enum):
    NOD = auto()
    LINE_CHECK = auto()
    SMALL_TALK = auto()
    INVITATION = auto()
    QUESTION = auto()
    STATEMENT = auto()


def finds(key: str, text: str) -> bool:
    return bool(pattern(key, "transcripts").search(text[:_LONGEST_QUESTION].replace("’", "'")))


def sentences_of(text: str) -> list[str]:
    return split_sentences(" ".join(pattern("noises", "transcripts").sub(" ", text).split()))


@cache
def _lead_in() -> re.Pattern[str]:
    nods = pattern("nods", "transcripts").pattern
    return re.compile(rf"(?:{nods})(?![\w'-])[\s,.!…~—–-]*", re.IGNORECASE)


def core(sentence: str) -> str:
    """The sentence after its `okay, so, um`."""
    sentence, start = sentence.replace("’", "'"), 0
    while nod := _lead_in().match(sentence, start):
        start = nod.end()
    return sentence[start:]


def is_formula(key: str, sentence: str) -> bool:
    """Whether the whole sentence, or each of its clauses, is one of the listed formulas."""
    if len(sentence) > _LONGEST_FORMULA:
        return False
    formulas = pattern(key, "transcripts")
    words = sentence.replace("’", "'").strip(" .?!~…")
    if formulas.fullmatch(words) or formulas.fullmatch(core(words)):
        return True
    clauses = [core(clause.strip()) for clause in words.split(",")]
    # A clause of one capitalised word, or one that ends in an honorific, addresses someone.
    clauses = [
        clause for clause in clauses if clause and not re.fullmatch(r"[A-Z][a-z]+|.{1,8}[님씨]", clause)
    ]
    return bool(clauses) and all(map(formulas.fullmatch, clauses))


@lru_cache(maxsize=64)
def act_of(sentence: str) -> Act:
    words = core(sentence)
    if not any(map(str.isalnum, words)):
        return Act.NOD
    if is_formula("line_checks", sentence):
        return Act.LINE_CHECK
    if is_formula("small_talk", sentence):
        return Act.SMALL_TALK
    if finds("invitations", words):
        return Act.INVITATION
    if is_formula("go_on", sentence):
        return Act.NOD
    asks = words.rstrip("\"”') ").endswith("?") or finds("requests", words) or finds("requests", words[-80:])
    return (
        Act.QUESTION
        if asks or (finds("interrogatives", words) and not finds("clefts", words))
        else Act.STATEMENT
    )


@cache
def _topicless() -> frozenset[str]:
    listed = in_every_language("topicless", "transcripts")
    return frozenset(_stem(word) for words in listed for word in words.split())


def _stem(word: str) -> str:
    return re.sub(r"(?<=[a-z]{3})(?:ing|ed|es|e|s|ly)$", "", word)[:7]


def topics(text: str) -> set[str]:
    """The words that say what a text is about."""
    words = re.findall(r"[a-z][a-z0-9+#]*", re.sub(r"['’]\w+", "", text.lower()))
    if re.search("[가-힣]", text):
        words += [token.form for token in kiwi().tokenize(text) if token.tag.startswith(("NNG", "NNP", "VV"))]
    return set(map(_stem, words)) - _topicless()


def follows_up(sentences: list[str], discussed: set[str]) -> bool:
    """Only a question that cannot stand alone follows up: a new one that is swallowed loses its score."""
    said = " ".join(map(core, sentences))
    if finds("transitions", " ".join(sentences)) or finds("new_topics", said):
        return False
    about = topics(said)
    new, old = len(about - discussed), len(about & discussed)
    if not about:
        return True
    opening = re.split(r"[,;.?]| and | or ", said)[0]
    if finds("same_story", opening):
        return new <= 4
    if finds("quoting", said):
        return old >= 1 and new <= old + 2
    if finds("pronouns", opening):
        return new <= 2
    return finds("past", said) and old >= 1 and new <= 1


def may_follow_up(asked: str, before: str) -> bool:
    """A looser test than `follows_up`, for a question that is known to be none of the kit's."""
    sentences = sentences_of(asked)
    if len(sentences) != 1 or finds("transitions", asked) or finds("new_topics", asked):
        return False
    about, discussed = topics(said := core(sentences[0])), topics(before)
    new, old = len(about - discussed), len(about & discussed)
    return (finds("probes", said) and new <= 3) or (finds("referring", said) and old >= 1 and new <= 2)
