"""Splits text into sentences, each an exact stretch of the text so that it can be quoted."""

import re

_BREAK = re.compile(
    r"""(?<=[.!?。])(?<!\be\.g\.)(?<!\bi\.e\.)(?<!\bvs\.)(?<!\bDr\.)(?<!\bM[rs]\.)\s+
    | (?<=[다요][.!?])(?=[가-힣])
    | (?<=니다)\s+
    | \n""",
    re.VERBOSE,
)


def split_sentences(text: str) -> list[str]:
    return [sentence for part in _BREAK.split(text) if (sentence := part.strip())]
