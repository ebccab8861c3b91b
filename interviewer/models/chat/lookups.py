"""Offers an agent's tools to a model, runs the ones that it calls, and masks all outside text."""

import json
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from pydantic import ValidationError
from pydantic_core import to_jsonable_python

from .messages import ToolCall
from .schema import Json
from .tracing import untraced

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool

Masker = Callable[[str], str]

MOST_RESULT_CHARACTERS = 8000


def masked(value: Any, mask: Masker) -> Any:
    """Mask each string before it becomes JSON, whose escapes would hide a name from the mask."""
    if isinstance(value, str):
        return mask(value)
    if isinstance(value, Mapping):
        return {masked(key, mask): masked(part, mask) for key, part in value.items()}
    if isinstance(value, list | tuple):
        return [masked(part, mask) for part in value]
    return value


def compact(value: Any) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def definition(tool: BaseTool) -> Json:
    from langchain_core.utils.function_calling import convert_to_openai_tool

    return convert_to_openai_tool(tool)


def look_up(call: ToolCall, tools: Sequence[BaseTool], mask: Masker) -> str:
    """The masked result of a call. A call that makes no sense is answered with what is wrong with it."""
    from langchain_core.tools import ToolException

    tool = next((tool for tool in tools if tool.name == call.name), None)
    if tool is None:
        return "There is no such tool."
    try:
        with untraced():
            result = tool.invoke(object_in(call.arguments))
    except ValidationError as error:
        result = f"Wrong arguments. {problems(error)}"
    except ToolException as error:
        result = str(error)
    text = _masked_text(result, mask)
    return text if len(text) <= MOST_RESULT_CHARACTERS else f"{text[:MOST_RESULT_CHARACTERS]} [cut short]"


def object_in(text: str) -> Json:
    """The JSON object that `text` is, or an empty one."""
    try:
        value = json.loads(text)
    except ValueError, RecursionError:
        return {}
    return value if isinstance(value, dict) else {}


def problems(error: ValidationError) -> str:
    found = [f"{'.'.join(map(str, part['loc']))}: {part['msg']}".lstrip(": ") for part in error.errors()]
    return "; ".join(found[:5])


def _masked_text(result: Any, mask: Masker) -> str:
    if isinstance(result, str):
        try:
            result = json.loads(result)
        except ValueError, RecursionError:
            return mask(result)
        if not isinstance(result, dict | list):
            return mask(str(result))
    return compact(masked(to_jsonable_python(result), mask))
