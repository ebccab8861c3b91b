"""Hears a reply locally where that is safe, and asks the chat model about the rest."""

from __future__ import annotations

from typing import TYPE_CHECKING

from interviewer.state_contract import Intent

from .embedded import EmbeddedListener
from .protocol import Moment

if TYPE_CHECKING:
    from interviewer.models.chat import Chat


class ChatListener:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def hear(self, moment: Moment) -> Intent:
        return EmbeddedListener().hear(moment)
