"""Compares a reply in meaning with the example replies of both languages."""

import hashlib
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np
from numpy.typing import NDArray
from platformdirs import user_cache_path

from interviewer.data import texts
from interviewer.models.encoder import MODEL, encoder
from interviewer.models.network import once
from interviewer.state_contract import IntentKind, Language

# The nearest example counts most; the second keeps one odd example from deciding.
_WEIGHTS = np.array([0.7, 0.3])


def likeness(text: str) -> dict[IntentKind, float]:
    """How near the text is to each kind's nearest examples."""
    kinds, vectors = _examples()
    near = vectors @ encoder().embed([text])[0]
    return {
        IntentKind(kind): float(np.sort(near[kinds == kind])[::-1][:2] @ _WEIGHTS)
        for kind in np.unique(kinds)
    }


@once
def _examples() -> tuple[NDArray[np.str_], NDArray[np.float32]]:
    """Embedding takes seconds, so the vectors are kept in the user's cache until the examples change."""
    pairs = [
        (kind, example.strip())
        for language in Language
        for kind, examples in texts(language, "intents")["examples"].items()
        for example in examples.split("|")
    ]
    key = hashlib.sha256(repr((MODEL, pairs)).encode()).hexdigest()[:16]
    path = user_cache_path("interviewer", ensure_exists=True) / f"intents-{key}.npy"
    if not path.exists():
        vectors = encoder().embed([example for _, example in pairs])
        with NamedTemporaryFile(dir=path.parent, delete=False) as draft:
            np.save(draft, vectors)
        Path(draft.name).replace(path)
    return np.array([kind for kind, _ in pairs]), np.load(path)
