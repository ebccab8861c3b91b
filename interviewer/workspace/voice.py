"""Spoken answers, as a workspace's settings have them transcribed."""

from dataclasses import dataclass

from interviewer.integrations import speech
from interviewer.state_contract import Language

from .settings import Settings


@dataclass(frozen=True)
class Voice:
    """Made as `Voice(workspace.settings)`. It stores nothing: send the words as a reply."""

    settings: Settings

    @property
    def available(self) -> bool:
        return speech.available(self.settings.speech)

    def prepare(self) -> None:
        """Download and load the local model now, so that no candidate waits for that."""
        speech.prepare(self.settings.speech)

    def transcribe(self, audio: bytes, language: Language | str) -> str:
        """The words in a WAV recording. Silence gives an empty string."""
        return speech.transcribe(audio, language, self.settings.speech)
