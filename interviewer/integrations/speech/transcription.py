"""From a recording to its words, by the local model or by the server that the settings name."""

from interviewer.errors import SettingsError
from interviewer.integrations.extras import installed, require
from interviewer.state_contract import Language

from .settings import SpeechSettings


def available(settings: SpeechSettings) -> bool:
    """Whether to offer a microphone. It loads nothing and connects nowhere."""
    return settings.enabled and installed("voice")


def prepare(settings: SpeechSettings) -> None:
    """Download and load the local model now, so that no candidate waits for that."""
    _require_voice(settings)
    if not settings.base_url:
        from .whisper import WHISPERS

        WHISPERS[settings.model]()


def transcribe(audio: bytes, language: Language | str, settings: SpeechSettings) -> str:
    """The words in a WAV recording. Silence and noise give an empty string, and go to no server."""
    _require_voice(settings)
    import numpy as np

    from .audio import read_wav, speech_in, write_wav

    spoken = Language(language)
    if not (stretches := speech_in(read_wav(audio, settings.max_seconds))):
        return ""
    if settings.base_url:
        from .endpoint import transcribed_by_server

        return transcribed_by_server(write_wav(np.concatenate(stretches)), spoken, settings)
    from .whisper import WHISPERS

    whisper = WHISPERS[settings.model]()
    return " ".join(filter(None, (whisper.words(stretch, spoken) for stretch in stretches)))


def _require_voice(settings: SpeechSettings) -> None:
    if not settings.enabled:
        raise SettingsError("Spoken answers are off: set enabled = true under [speech] in interviewer.toml.")
    require("voice")
