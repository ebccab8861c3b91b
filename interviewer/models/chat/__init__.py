"""Typed questions to chat models on any OpenAI-compatible server."""

from .client import Chat, ChatClient, Result
from .limiter import Limiter
from .tracing import untraced

__all__ = ["Chat", "ChatClient", "Limiter", "Result", "untraced"]
