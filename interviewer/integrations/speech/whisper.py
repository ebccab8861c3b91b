"""Whisper on this machine's CPU, through CTranslate2."""

import os
import zlib
from functools import cache, partial

import ctranslate2
import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from interviewer.models.download import HubModel, prepared
from interviewer.models.network import once
from interviewer.state_contract import Language

from .audio import RATE, Samples
from .conversion import convert
from .settings import LOCAL_MODELS

# The spectrogram that Whisper was trained on.
_WINDOW, _HOP, _BANDS, _SECONDS = 400, 160, 80, 30
# Whisper's own limits for a stretch without words, and for a decoder caught in a loop.
_NO_SPEECH, _UNSURE, _REPETITIVE = 0.6, -1.0, 2.4


class Whisper:
    def __init__(self, size: str) -> None:
        folder = prepared(HubModel(f"openai/whisper-{size}", LOCAL_MODELS[size]), convert)
        threads = min(os.cpu_count() or 1, 4)
        self._model = ctranslate2.models.Whisper(str(folder), compute_type="int8", intra_threads=threads)
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()

    def words(self, stretch: Samples, language: Language) -> str:
        heard = self._model.encode(ctranslate2.StorageView.from_array(_spectrogram(stretch)))
        text = self._decode(heard, language)
        if len(text.encode()) > _REPETITIVE * len(zlib.compress(text.encode())):
            return self._decode(heard, language, repetition_penalty=1.15)
        return text

    def _decode(self, heard: object, language: Language, **options: float) -> str:
        prompt = ["<|startoftranscript|>", f"<|{language}|>", "<|transcribe|>", "<|notimestamps|>"]
        [result] = self._model.generate(
            heard, [prompt], beam_size=5, return_scores=True, return_no_speech_prob=True, **options
        )
        if result.no_speech_prob > _NO_SPEECH and result.scores[0] < _UNSURE:
            return ""
        # A token can end in the middle of a Hangul syllable's bytes.
        return self._tokenizer.decode(result.sequences_ids[0]).replace("\ufffd", "").strip()


WHISPERS = {size: once(partial(Whisper, size)) for size in LOCAL_MODELS}


def _spectrogram(stretch: Samples) -> Samples:
    padded = np.pad(np.pad(stretch, (0, _SECONDS * RATE - len(stretch))), _WINDOW // 2, "reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::_HOP][:-1]
    power = np.abs(np.fft.rfft(frames * np.hanning(_WINDOW + 1)[:-1])) ** 2
    levels = np.log10(np.maximum(_mel_filters() @ power.T, 1e-10))
    return np.ascontiguousarray([(np.maximum(levels, levels.max() - 8) + 4) / 4], dtype=np.float32)


@cache
def _mel_filters() -> NDArray[np.float64]:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz (15 mel)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))
    hertz = np.fft.rfftfreq(_WINDOW, 1 / RATE)
    corners = np.lib.stride_tricks.sliding_window_view(edges, 3)
    return np.array([np.interp(hertz, each, (0, 2 / (each[2] - each[0]), 0)) for each in corners])
