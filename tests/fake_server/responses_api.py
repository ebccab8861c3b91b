"""The Responses API's format, in and out."""


def as_chat(body):
    """Add a chat request's fields to one for the Responses API, so that it is read in the same way."""
    messages = []
    for item in body["input"]:
        if item.get("type") == "function_call":
            messages.append({"role": "assistant", "tool_calls": [{"id": item["call_id"], "function": item}]})
        elif item.get("type") == "function_call_output":
            messages.append({"role": "tool", "tool_call_id": item["call_id"], "content": item["output"]})
        else:
            messages.append(item)
    chat = {**body, "messages": messages, "tools": [{"function": tool} for tool in body.get("tools", ())]}
    if form := body.get("text", {}).get("format"):
        chat["response_format"] = {"json_schema": form}
    return chat


def response_events(model, tool, text, usage):
    place = {"output_index": 0, "item_id": "item_1"}
    if tool:
        item = {"type": "function_call", "id": "item_1", "call_id": "call_1", "name": tool, "arguments": ""}
        delta, done = {"type": "response.function_call_arguments.delta"}, {**item, "arguments": text}
    else:
        item = {"type": "message", "id": "item_1", "role": "assistant", "status": "completed", "content": []}
        delta = {"type": "response.output_text.delta", "content_index": 0}
        done = {**item, "content": [{"type": "output_text", "text": text, "annotations": []}]}
    counts = {
        "input_tokens": usage["prompt_tokens"],
        "output_tokens": usage["completion_tokens"],
        "total_tokens": usage["total_tokens"],
        "input_tokens_details": usage["prompt_tokens_details"],
    }
    response = {"id": "resp_1", "object": "response", "created_at": 0, "model": model, "output": []}
    yield {"type": "response.created", "response": {**response, "status": "in_progress"}}
    yield {"type": "response.output_item.added", "output_index": 0, "item": item}
    yield {**delta, **place, "delta": text}
    yield {"type": "response.output_item.done", "output_index": 0, "item": done}
    ended = {**response, "status": "completed", "output": [done], "usage": counts}
    yield {"type": "response.completed", "response": ended}
