"""Fetches a local model on first use and prepares it in the user's cache folder."""

import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from filelock import FileLock
from platformdirs import user_cache_path

from interviewer.errors import SettingsError

# Raised whenever the prepared files change, so that an upgrade never reads an older layout.
_LAYOUT = 4

_LONGEST_WAIT = 86_400

Converter = Callable[[Path, Path, Path], None]
"""Given the config file and the checkpoint, writes the prepared files into a folder."""


@dataclass(frozen=True)
class HubModel:
    """The revision is pinned, because other weights would give other scores."""

    repository: str
    revision: str

    @property
    def name(self) -> str:
        return self.repository.partition("/")[2]

    @property
    def folder(self) -> Path:
        return user_cache_path("interviewer") / "models" / f"{self.name}-{self.revision[:8]}-{_LAYOUT}"


def _to_onnx(config: Path, checkpoint: Path, folder: Path) -> None:
    from .architectures import convert

    convert(config, checkpoint, folder)


def prepared(model: HubModel, convert: Converter = _to_onnx) -> Path:
    """The model's folder. It appears whole or not at all, and once it is there nothing connects."""
    folder = model.folder
    if folder.is_dir():
        return folder
    try:
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{folder}.lock"):
            if not folder.is_dir():
                _prepare(model, folder, convert)
    except OSError as error:
        raise SettingsError(
            f"The model {model.name} cannot be saved in {folder.parent} ({error.strerror}): "
            "make sure that the folder can be written and has 3 GB free, then try again."
        ) from error
    return folder


def _prepare(model: HubModel, folder: Path, convert: Converter) -> None:
    # The download stays inside the staging folder, so that only the prepared copy takes up disk.
    staging = Path(f"{folder}.partial")
    tokenizer, config, checkpoint = (
        _fetch(model, name, staging / "hub")
        for name in ("tokenizer.json", "config.json", "model.safetensors")
    )
    ready = staging / "ready"
    ready.mkdir(exist_ok=True)
    shutil.copyfile(tokenizer, ready / tokenizer.name)
    convert(config, checkpoint, ready)
    ready.rename(folder)
    shutil.rmtree(staging)


def _fetch(model: HubModel, name: str, into: Path) -> Path:
    from httpx2 import HTTPError
    from huggingface_hub import constants, hf_hub_download
    from huggingface_hub.errors import EntryNotFoundError, OfflineModeIsEnabled

    # People set a huge HF_HUB_ETAG_TIMEOUT to mean "never", which overflows the HTTP client's timer.
    constants.HF_HUB_ETAG_TIMEOUT = min(constants.HF_HUB_ETAG_TIMEOUT, _LONGEST_WAIT)
    try:
        return Path(hf_hub_download(model.repository, name, revision=model.revision, local_dir=into))
    except (EntryNotFoundError, HTTPError, OfflineModeIsEnabled) as error:
        raise SettingsError(
            f"The model {model.repository} could not be downloaded from the Hugging Face hub "
            f"({type(error).__name__}): check the connection and try again, "
            f"or copy {model.folder} from a machine that has it."
        ) from error
