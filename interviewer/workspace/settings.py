"""A workspace's settings: arguments, then the environment, then interviewer.toml."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import ConfigDict, Field, SecretStr, ValidationError

from interviewer.errors import SettingsError
from interviewer.integrations.speech import SpeechSettings
from interviewer.models.settings import ChatSettings
from interviewer.reports import save
from interviewer.state_contract import Language, Value

FILE = "interviewer.toml"
EMBEDDED = "embedded"
_VARIABLES = {"database_url": "INTERVIEWER_DATABASE_URL", "chroma_url": "INTERVIEWER_CHROMA_URL"}


class DashboardSettings(Value):
    """`staff` maps an OIDC e-mail address to the ids of its jobs, or to `["*"]` for all."""

    language: Language = Language.EN
    public_url: str = ""
    staff: dict[str, tuple[str, ...]] = Field(default_factory=dict)


class Settings(Value):
    model_config = ConfigDict(hide_input_in_errors=True)

    chat: ChatSettings | None = None
    speech: SpeechSettings = SpeechSettings()
    dashboard: DashboardSettings = DashboardSettings()
    database_url: SecretStr = SecretStr("")
    chroma_url: str = ""
    invite_days: float = Field(default=14, gt=0, le=365)
    retention_days: float | None = Field(default=None, gt=0, le=36_500)

    @property
    def text_leaves_machine(self) -> bool:
        """Whether any named chat model is somewhere other than this machine."""
        chat = self.chat
        return bool(chat and not all(chat.endpoint(choice).on_loopback for choice in chat.choices))


def default_folder() -> Path:
    return Path(os.environ.get("INTERVIEWER_HOME") or Path.home() / ".interviewer")


def load_settings(folder: Path, chat: Mapping[str, str | None]) -> Settings:
    """`chat` holds the caller's model, base_url and api_key. Without a named model there is no chat."""
    given = _read(folder).unwrap()
    given |= {name: value for name, variable in _VARIABLES.items() if (value := os.environ.get(variable))}
    from_environment = {"model": os.environ.get("INTERVIEWER_MODEL")}
    if not isinstance(table := given.pop("chat", {}), dict):
        raise SettingsError(f"{folder / FILE}: chat must be a table, written [chat].")
    table |= {name: value for source in (from_environment, chat) for name, value in source.items() if value}
    if table.get("model", EMBEDDED) != EMBEDDED:
        given["chat"] = table
    return _checked(given, folder)


def change_settings(folder: Path, changes: Mapping[str, Any]) -> None:
    """Set dotted keys in the file, or remove those given as None. Comments are kept."""
    document = _read(folder)
    for key, value in changes.items():
        *tables, name = key.split(".")
        table: Any = document
        for part in tables:
            table = table.setdefault(part, {})
        if value is None:
            table.pop(name, None)
        else:
            table[name] = value
    changed = document.unwrap()
    changed["chat"] = {"model": EMBEDDED, **changed.get("chat", {})}
    _checked(changed, folder)
    save(tomlkit.dumps(document).encode(), folder / FILE)


def _read(folder: Path) -> tomlkit.TOMLDocument:
    try:
        return tomlkit.parse((folder / FILE).read_text(encoding="utf-8-sig"))
    except FileNotFoundError:
        return tomlkit.document()
    except (OSError, ValueError, tomlkit.exceptions.TOMLKitError) as error:
        raise SettingsError(f"{folder / FILE} cannot be read: {error}") from None


def _checked(given: dict[str, Any], folder: Path) -> Settings:
    try:
        return Settings.model_validate(given)
    except ValidationError as error:
        fault = error.errors()[0]
        cause = "there is no such setting" if fault["type"] == "extra_forbidden" else fault["msg"]
        place = ".".join(map(str, fault["loc"]))
        raise SettingsError(
            f"Setting {place} ({folder / FILE}): {cause.removeprefix('Value error, ')}."
        ) from None
