"""What OpenAI would refuse in a request."""

import re

_NOT_STRICT = {"allOf", "oneOf", "not", "if", "default", "prefixItems", "uniqueItems", "patternProperties"}


def strict_fault(node, root=True):
    """Why OpenAI's strict mode would refuse this schema, or None."""
    if root and node.get("type") != "object":
        return "the root must be an object"
    if refused := _NOT_STRICT & node.keys():
        return f"{min(refused)} is not permitted"
    if "$ref" in node and len(node) > 1:
        return "$ref cannot have other keywords"
    if not node.keys() & {"type", "anyOf", "$ref"}:
        return "a schema must have a type"
    if node.get("type") == "array" and "items" not in node:
        return "an array must have items"
    fields = node.get("properties", {})
    if node.get("type") == "object":
        if node.get("additionalProperties") is not False:
            return "additionalProperties must be false"
        if set(node.get("required", ())) != set(fields):
            return "every property must be required"
    parts = [*fields.values(), *node.get("anyOf", ()), *node.get("$defs", {}).values()]
    parts += [node["items"]] if "items" in node else []
    return next(filter(None, (strict_fault(part, root=False) for part in parts)), None)


def protocol_fault(request):
    if request.schema and not re.fullmatch(r"[\w-]{1,64}", request.schema, re.ASCII):
        return "Invalid schema name."
    if request.form.get("strict") and (fault := strict_fault(request.json_schema)):
        return f"Invalid schema for {request.schema}: {fault}."
    asked = [call["id"] for message in request.messages for call in message.get("tool_calls", ())]
    if asked != [message["tool_call_id"] for message in request.messages if message["role"] == "tool"]:
        return "Each tool call must be followed by its result."
    return None
