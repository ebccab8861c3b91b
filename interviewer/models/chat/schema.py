"""Turns a pydantic model into what a server needs, and a model's text back into a value."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Literal

from pydantic import BaseModel, Field, create_model

Json = dict[str, Any]

_KEPT = ("type", "enum", "description")
# Azure's strict mode refuses these. Pydantic checks them in any case.
_BOUNDS = ("minimum", "maximum", "minItems", "maxItems")
_FENCE = "```"

MENU_FIELD = "look_up"


@dataclass(frozen=True)
class Form:
    """The two ways to ask for one schema. Each states the fields' meanings exactly once.

    llama.cpp, Ollama and vLLM enforce a response format without showing it to the model, so there the
    meanings go into the prompt as `legend`. A tool's definition is always shown.
    """

    response_format: Json
    legend: str
    tool: Json


@lru_cache(maxsize=256)
def form_of(schema: type[BaseModel], *, bounds: bool = True) -> Form:
    source = schema.model_json_schema()
    name = re.sub(r"[^A-Za-z0-9_-]", "_", schema.__name__)[:64]
    definitions = source.get("$defs", {})
    kept = (*_KEPT, *_BOUNDS) if bounds else _KEPT
    described = _strict({**source, "description": ""}, definitions, kept)
    bare = _strict(source, definitions, tuple(key for key in kept if key != "description"))
    function = {"name": name, "description": "Give your answer.", "parameters": described, "strict": True}
    return Form(
        response_format={
            "type": "json_schema",
            "json_schema": {"name": name, "strict": True, "schema": bare},
        },
        legend=f"Reply with one line of JSON: {_sketch(described)}",
        tool={"type": "function", "function": function},
    )


@lru_cache(maxsize=256)
def with_menu(schema: type[BaseModel], tools: tuple[tuple[str, str], ...], eager: bool) -> type[BaseModel]:
    """The schema with one more field, in which a model may ask for one of these named and described tools."""
    menu = " ".join(f"{name}: {description}" for name, description in tools)
    offered = [name for name, _ in tools]
    # A small model tends to take the first choice.
    names: Any = (*offered, "none") if eager else ("none", *offered)
    meaning = Field(description=f"a tool to call first, or none if the data is enough. {menu}")
    fields: Json = {MENU_FIELD: (Literal[names], meaning)}
    # It comes first, so that the model decides before it has written an answer.
    fields |= {name: (field.annotation, field) for name, field in schema.model_fields.items()}
    return create_model(schema.__name__, **fields)


def _strict(node: Json, definitions: Mapping[str, Json], kept: tuple[str, ...]) -> Json:
    if "$ref" in node:
        # A class's docstring is written for programmers; only a field's description is for the model.
        target = definitions[node["$ref"].rpartition("/")[2]]
        node = {**target, "description": "", **node}
    if "const" in node:
        node = {**node, "enum": [node["const"]]}
    if "maxLength" in node:
        limit = f"at most {node['maxLength']} characters"
        node = {**node, "description": ", ".join(filter(None, [node.get("description"), limit]))}
    result = {key: node[key] for key in kept if node.get(key, "") != ""}
    if options := node.get("anyOf") or node.get("oneOf"):
        result["anyOf"] = [_strict(option, definitions, kept) for option in options]
    elif node.get("type") == "array" and "items" in node:
        result["items"] = _strict(node["items"], definitions, kept)
    elif node.get("type") == "object" and "properties" in node:
        fields = {name: _strict(field, definitions, kept) for name, field in node["properties"].items()}
        result |= {"properties": fields, "required": list(fields), "additionalProperties": False}
    elif node.get("type") in ("array", "object", None):
        raise TypeError("Strict mode has no open dict, fixed tuple or untyped field: use a model or a list.")
    return result


def _sketch(node: Json) -> str:
    if "anyOf" in node:
        shape = "|".join(map(_sketch, node["anyOf"]))
    elif "enum" in node:
        shape = "|".join(f'"{value}"' if isinstance(value, str) else str(value) for value in node["enum"])
    elif "properties" in node:
        shape = "{" + ",".join(f'"{name}":{_sketch(part)}' for name, part in node["properties"].items()) + "}"
    elif "items" in node:
        shape = f"[{_sketch(node['items'])}]"
    else:
        shape = node["type"]
    limits = [f"{key} {node[key]}" for key in _BOUNDS if key in node]
    notes = "; ".join(filter(None, [node.get("description"), *limits]))
    return f"{shape} ({notes})" if notes else shape


def json_in(text: str) -> str:
    """Take off a model's thinking and a code fence.

    JSON in the midst of prose is not looked for: it could be a quote of what a candidate typed.
    """
    text = text.strip()
    if not text.startswith(("{", _FENCE)):
        # Some chat templates open the tag themselves, so only its end is in the reply.
        _, closed, after = text.partition("</think>")
        text = after.strip() if closed else text
    if text.startswith(_FENCE):
        text = text.removeprefix(_FENCE).removesuffix(_FENCE).removeprefix("json").removeprefix("JSON")
    return text.strip()
