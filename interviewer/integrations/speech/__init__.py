"""Turns a spoken answer into text. The audio stays in memory and is never kept."""

from .settings import SpeechSettings
from .transcription import available, prepare, transcribe

__all__ = ["SpeechSettings", "available", "prepare", "transcribe"]
