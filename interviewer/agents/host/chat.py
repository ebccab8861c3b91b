"""Answers a candidate's question in the persona's voice, from what the retriever finds."""

from __future__ import annotations

from typing import TYPE_CHECKING

from .embedded import EmbeddedResponder
from .protocol import Enquiry

if TYPE_CHECKING:
    from interviewer.models.chat import Chat


class ChatResponder:
    def __init__(self, chat: Chat) -> None:
        self._chat = chat

    def answer(self, enquiry: Enquiry) -> str | None:
        return EmbeddedResponder().answer(enquiry)
