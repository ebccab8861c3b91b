"""Takes the tense off a verb."""

import re

from .morphology import kiwi

_INTENT = re.compile(r"(?<![가-힣])[가-힣]{1,12}겠(?:습니다|어요)")


def base_form(word: str) -> str:
    """An English verb's dictionary form. Any other word comes back as it is."""
    if not word.isascii():
        return word
    from lemminflect import getAllLemmas

    return str(getAllLemmas(word.strip(".,").casefold(), "VERB").get("VERB", [word])[0])


def as_present(text: str) -> str:
    """알리겠습니다 becomes 알립니다. Text without such an ending comes back as it is."""
    return _INTENT.sub(_present, text)


def _present(word: re.Match[str]) -> str:
    tokens = kiwi().tokenize(word[0])
    if len(tokens) < 3 or tokens[-2].form != "겠":
        return word[0]
    return str(kiwi().join([*((token.form, token.tag) for token in tokens[:-2]), ("습니다", "EF")]))
