"""Files that ship with the package: a folder of texts for each language, the bank and the samples."""

import re
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

import yaml

from interviewer.state_contract import Language
from interviewer.text.particles import PARTICLES, particle

FOLDER = Path(__file__).parent


class _Sentences(Formatter):
    """`{topic:을}` writes the topic with the particle that fits it; `{topic:+을}`, the particle alone."""

    def format_field(self, value: Any, format_spec: str) -> str:
        if (form := format_spec.removeprefix("+")) in PARTICLES:
            return ("" if format_spec != form else str(value)) + particle(str(value), form)
        return format(value, format_spec)


@dataclass(frozen=True)
class Texts:
    """One file of one language. Keys are dotted paths, such as `grade.excellent`."""

    tree: dict[str, Any]

    def __getitem__(self, key: str) -> Any:
        node: Any = self.tree
        for part in key.split("."):
            node = node[part]
        return node

    def __call__(self, key: str, /, variant: int = 0, **values: object) -> str:
        """The sentence, filled in. Where the file lists several wordings, `variant` picks one."""
        found = self[key]
        return _Sentences().format(
            found[variant % len(found)] if isinstance(found, list) else found, **values
        )


@cache
def load_yaml(name: str) -> Any:
    """A YAML file of this folder, read once."""
    loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
    return yaml.load((FOLDER / name).read_bytes(), loader)


def texts(language: Language, area: str) -> Texts:
    return Texts(load_yaml(f"{language}/{area}.yaml"))


@cache
def any_language(area: str, key: str) -> re.Pattern[str]:
    """A key's regular expressions from every language as one, in any letter case: people mix languages."""
    found = (texts(language, area)[key] for language in Language)
    choices = (choice for each in found for choice in ([each] if isinstance(each, str) else each))
    return re.compile("|".join(f"(?:{choice})" for choice in choices), re.IGNORECASE)
