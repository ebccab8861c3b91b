"""Runs a prepared local model with ONNX Runtime."""

import os
import threading
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

WINDOW = 256
"""The most tokens that one run reads."""

# One text a core, each run on one thread: nothing spins, and the number of cores changes no result.
_CORES = ThreadPoolExecutor(min(os.cpu_count() or 1, 8), "local-model")


def once[T](load: Callable[[], T]) -> Callable[[], T]:
    """Load on the first call. Threads that call meanwhile wait for that one copy."""
    lock, cached = threading.Lock(), cache(load)

    def loaded() -> T:
        with lock:
            return cached()

    return loaded


def on_all_cores[T, R](work: Callable[[T], R], items: Iterable[T]) -> list[R]:
    return list(_CORES.map(work, items))


class Network:
    def __init__(self, folder: Path) -> None:
        # ONNX Runtime reports to its makers unless this is set before it is imported.
        os.environ["ORT_DISABLE_TELEMETRY"] = "1"
        import onnxruntime
        from tokenizers import Tokenizer

        onnxruntime.disable_telemetry_events()
        self.name = folder.name
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(folder / "model.onnx", options, ["CPUExecutionProvider"])
        self._words = folder / "words.npy"
        self._tokenizer = Tokenizer.from_file(folder / "tokenizer.json").compile()

    def tokenize(self, text: str) -> list[int]:
        """A marker such as `[SEP]` in the text stays text."""
        text = text.encode(errors="replace").decode()
        return self._tokenizer.encode(
            text, add_special_tokens=False, encode_special_tokens=True, padding=None, truncation=None
        ).ids

    def piece(self, token: int) -> str:
        return self._tokenizer.id_to_token(token) or ""

    def markers(self) -> list[int]:
        """The tokens that open and close a text."""
        return self._tokenizer.encode("", padding=None).ids

    def run(self, tokens: Sequence[int], **more: NDArray[np.float32]) -> NDArray[np.float32]:
        # Mapped for this run only, or the pages that were ever read would add up in memory.
        words = np.load(self._words, mmap_mode="r")
        inputs = {
            "words": words[list(tokens)].astype(np.float32),
            "places": np.arange(len(tokens), dtype=np.int64),
        }
        return np.asarray(self._session.run(None, inputs | more)[0])
