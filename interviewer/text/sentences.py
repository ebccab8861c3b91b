"""Splits text into sentences, each an exact stretch of the text so that it can be quoted."""

import re

_BREAK = re.compile(
    r"""(?<=[.!?。])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bDr\.)(?<!\bM[rs]\.)(?<!\bMrs\.)(?<!\bSt\.)
      (?<!\b[ap]\.m\.)(?<!\bU\.[SK]\.)(?<!\bapprox\.)(?<!^\d\.)(?<!\.\.\.)\s+
    | (?<=[다요][.!?])(?=[가-힣])
    | (?<=니다)\s+
    | (?<=[어아해에예네데세게래워와봐려져돼써가라나고든]요)\s+
    | \n""",
    re.VERBOSE | re.MULTILINE,
)
# Where speech without punctuation is best cut, from the best place to the last resort.
_JOINTS = tuple(
    re.compile(pattern, re.IGNORECASE)
    for pattern in (
        r"(?<=;) |(?<!\band) (?=(?:and then|but|so|then|after that|and (?:i|we|it))\b)"
        r"| (?=그리고 |그래서 |근데 |그런데 )",
        r"(?<=,) | (?=(?:and|because|when|which)\b)|(?<=는데|지만|니까|[했었았하]고) ",
        r"\s",
    )
)
# Well inside the local models' window, in either language.
_LONGEST_BYTES = 280


def split_sentences(text: str) -> list[str]:
    return [sentence for part in _BREAK.split(text) if (sentence := part.strip())]


def split_speech(text: str) -> list[str]:
    """Sentences, with any that run on cut into stretches that a model can read whole."""
    return [stretch for sentence in split_sentences(text) for stretch in _stretches(sentence)]


def _stretches(sentence: str) -> list[str]:
    if len(sentence.encode(errors="replace")) <= _LONGEST_BYTES:
        return [sentence] if sentence else []
    middle = len(sentence) // 2
    cut = middle
    for joint in _JOINTS:
        if places := [found.end() for found in joint.finditer(sentence, middle // 2, middle + middle // 2)]:
            cut = min(places, key=lambda place: abs(place - middle))
            break
    return _stretches(sentence[:cut].rstrip()) + _stretches(sentence[cut:].lstrip())
