"""A kit as YAML that staff can edit, and back."""

from collections.abc import Iterable
from difflib import get_close_matches
from itertools import count
from typing import Any

import yaml
from pydantic import ValidationError

from interviewer.state_contract import Competency, Criterion, Kit, Limits, Persona, Question, Thresholds
from interviewer.text.script import language_of

from .limits import MEGABYTE, Unreadable, check_bytes
from .source import Source, decode, name_of, naming, opened

KIT_BYTES = MEGABYTE
_DEEPEST = 8
# What each list of questions implies, so that the file need not say it. The letter starts the ids.
_LISTS = {"questions": ("q", {}), "must_haves": ("m", {"kind": "must_have", "origin": "must_have"})}
_MODELS = (Kit, Question, Criterion, Competency, Persona, Limits, Thresholds)


def kit_to_yaml(kit: Kit) -> str:
    tree = kit.model_dump(mode="json", exclude_defaults=True)
    tree |= kit.model_dump(mode="json", include={"thresholds", "limits"})
    for key, (_, implied) in _LISTS.items():
        for question in tree.get(key, ()):
            for name, value in {**implied, "language": kit.language.value}.items():
                if question.get(name) == value:
                    del question[name]
            if criteria := question.pop("criteria", None):
                question["criteria"] = [each if len(each) > 1 else each["text"] for each in criteria]
    ordered = {key: tree[key] for key in Kit.model_fields if key in tree}
    return yaml.dump(ordered, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=10_000)


def read_kit(source: Source) -> Kit:
    with opened(source, KIT_BYTES) as stream:
        text = decode(stream.read())
    return kit_from_yaml(text, name_of(source))


def kit_from_yaml(text: str, name: str) -> Kit:
    with naming(name):
        check_bytes(len(text), KIT_BYTES)
        tree = _parse(text)
        if not isinstance(tree, dict):
            raise Unreadable("it is not a kit; export a kit to see the format")
        tree["language"] = str(tree.get("language", language_of(str(tree.get("questions"))))).lower()
        for key, (letter, implied) in _LISTS.items():
            if isinstance(tree.get(key), list):
                tree[key] = _filled(tree[key], letter, {**implied, "language": tree["language"]})
        try:
            return Kit.model_validate(tree)
        except ValidationError as error:
            raise Unreadable(_cause(error)) from error


class _Dumper(yaml.SafeDumper):
    def represent_float(self, data: float) -> yaml.ScalarNode:
        return self.represent_int(int(data)) if data.is_integer() else super().represent_float(data)

    def represent_str(self, data: str) -> yaml.ScalarNode:
        # Only double quotes keep unusual line breaks as they are.
        return self.represent_scalar("tag:yaml.org,2002:str", data, None if data.isprintable() else '"')


_Dumper.add_representer(float, _Dumper.represent_float)
_Dumper.add_representer(str, _Dumper.represent_str)


def _parse(text: str) -> Any:
    """Every value is read as text, so that a skill called "no" or "3.10" stays what was typed."""
    try:
        check_plain(yaml.parse(text, yaml.SafeLoader))
        root = yaml.compose(text, yaml.SafeLoader)
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        place = f"line {mark.line + 1}" if mark else "it"
        raise Unreadable(f"{place} is not valid YAML; check the indent, and quote text with ': '") from error
    return _plain(root) if root else None


def check_plain(events: Iterable[yaml.Event]) -> None:
    """Aliases can blow a small file up, and deep nesting overflows the parser's stack."""
    depth = 0
    for event in events:
        depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
        if depth > _DEEPEST or isinstance(event, yaml.AliasEvent):
            raise Unreadable("it uses YAML aliases or deep nesting; write each question out in full")


def _plain(node: yaml.Node) -> Any:
    if isinstance(node, yaml.SequenceNode):
        return [_plain(each) for each in node.value]
    if not isinstance(node, yaml.MappingNode):
        return node.value
    values: dict[str, Any] = {}
    for key, value in node.value:
        if (name := str(_plain(key))) in values:
            raise Unreadable(f"line {key.start_mark.line + 1} repeats {name!r}; remove one, or add a '- '")
        values[name] = None if value.tag.endswith(":null") else _plain(value)
    return {name: value for name, value in values.items() if value is not None}


def _filled(questions: list[Any], letter: str, implied: dict[str, str]) -> list[Any]:
    taken = {str(each.get("id")) for each in questions if isinstance(each, dict)}
    free = (name for number in count(1) if (name := f"{letter}{number}") not in taken)
    filled = []
    for question in questions:
        if isinstance(question, dict):
            question = {**implied, **question, "id": question.get("id") or next(free)}
            if isinstance(criteria := question.get("criteria"), list):
                question["criteria"] = [
                    {"text": each} if isinstance(each, str) else each for each in criteria
                ]
        filled.append(question)
    return filled


def _cause(error: ValidationError) -> str:
    # A misspelt field also makes the right one missing; the misspelling is the cause.
    first = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    place = " > ".join(f"item {part + 1}" if isinstance(part, int) else part for part in first["loc"])
    message = first["msg"].removeprefix("Value error, ").replace("valid tuple", "list")
    if first["type"] == "extra_forbidden":
        close = get_close_matches(
            str(first["loc"][-1]), [name for each in _MODELS for name in each.model_fields], 1
        )
        message = "there is no such field here; " + (
            f"write {close[0]!r} or remove it" if close else "remove it"
        )
    elif first["type"] == "missing":
        message = "it is missing; add it"
    return " ".join(f"{place}{': ' * bool(place)}{message[0].lower()}{message[1:]}".split())
