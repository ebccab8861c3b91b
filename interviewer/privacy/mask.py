"""Hides the candidate's identity and protected details, and leaves work content alone."""

import re

from .identity import Identity

__all__ = ["Identity", "Mask"]

_EMAIL = re.compile(r"[A-Za-z0-9._%+-]{1,64}@[A-Za-z0-9.-]{1,255}\.[A-Za-z]{2,}")
_NOBODY = Identity()


class Mask:
    def __init__(self, identity: Identity = _NOBODY) -> None:
        self.identity = identity

    def __call__(self, text: str) -> str:
        text = _EMAIL.sub("[email]", text)
        return text.replace(self.identity.name, "[name]") if self.identity.name else text

    def resume(self, text: str) -> str:
        return self(text)

    def for_judging(self, sentence: str) -> str:
        return self(sentence)
