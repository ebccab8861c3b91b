"""One typed question to one model: its look-ups, its answer, and one chance to repair that."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from pydantic import BaseModel, ValidationError

from .lookups import Masker, compact, definition, look_up, object_in, problems
from .messages import Completion, Failure, Fault, Prompt, ToolCall
from .route import Line
from .schema import MENU_FIELD, Form, Json, form_of, json_in, with_menu

if TYPE_CHECKING:
    from langchain_core.tools import BaseTool


_MOST_CALLS_AT_ONCE = 4
_MOST_DRAFT_CHARACTERS = 4000
# The call's own wrapping counts as output.
_TOOL_CALL_TOKENS = 40


class UnusableAnswer(Fault):
    def __init__(self, kind: Failure, draft: str, reason: str) -> None:
        super().__init__(kind)
        self.draft = draft
        self.reason = reason


@dataclass
class Inquiry[T: BaseModel]:
    """Local servers turn a response format into a grammar that leaves no room for a tool call.

    So while tools are on offer, the answer is one more tool, and a model that needs no look-up calls it at
    once. The last round and the repair offer no tools and use the response format.

    Small models answer in prose instead of calling that tool. Once one has, it gets the response format from
    the start, with a field in which it may ask for a look-up, and so again needs only one call.
    """

    line: Line
    instructions: str
    data: str
    schema: type[T]
    tools: Sequence[BaseTool]
    check: Callable[[T], str | None] | None
    max_tokens: int
    mask: Masker
    expect_lookup: bool
    _rounds: list[Json] = field(default_factory=list)
    _found: list[str] = field(default_factory=list)

    def answer(self) -> T:
        try:
            return self._draft()
        except UnusableAnswer as unusable:
            repair = unusable
        return self._accept(self.line.send(lambda: self._closed_prompt(repair)))

    @property
    def _form(self) -> Form:
        return self._form_of(self.schema)

    def _form_of(self, schema: type[BaseModel]) -> Form:
        return form_of(schema, bounds=not self.line.route.endpoint.on_azure)

    @property
    def _uses_tools(self) -> bool:
        route = self.line.route
        return bool(self.tools and route.settings.max_lookups and route.connection.dialect.tools)

    def _draft(self) -> T:
        if self._uses_tools and not self.line.route.connection.dialect.answers_by_tool:
            return self._draft_from_menu()
        for _ in range(self.line.route.settings.max_lookups):
            completion = self.line.send(self._open_prompt)
            # An answer given beside a look-up was written without its result, so the look-up wins.
            calls = [call for call in completion.calls if call.name != self._form.tool["function"]["name"]]
            if not (calls and self._uses_tools):
                return self._accept(completion, tools_offered=self._uses_tools)
            self.line.note(completion)
            asked, results = [], []
            for call in calls[:_MOST_CALLS_AT_ONCE]:
                function = {"name": call.name, "arguments": compact(object_in(call.arguments))}
                result = look_up(call, self.tools, self.mask)
                asked.append({"id": call.id, "type": "function", "function": function})
                results.append({"role": "tool", "tool_call_id": call.id, "content": result})
                self._found.append(f"{call.name}: {result}")
            self._rounds += [{"role": "assistant", "content": "", "tool_calls": asked}, *results]
        return self._accept(self.line.send(self._closed_prompt))

    def _draft_from_menu(self) -> T:
        menu = tuple((tool.name, tool.description) for tool in self.tools)
        form = self._form_of(with_menu(self.schema, menu, self.expect_lookup))
        completion = self.line.send(lambda: self._closed_prompt(form=form))
        draft = object_in(json_in(completion.text))
        wanted = draft.pop(MENU_FIELD, None)
        tool = next((tool for tool in self.tools if tool.name == wanted), None)
        if tool is None:
            return self._accept(replace(completion, text=compact(draft)) if draft else completion)
        self.line.note(completion)
        request = [{"role": "user", "content": f"{self.data}\nCall {tool.name}. Use the tool."}]
        completion = self.line.send(lambda: Prompt(request, 2 * _TOOL_CALL_TOKENS, tools=[definition(tool)]))
        self.line.note(completion, None if completion.calls else Failure.IGNORED_TOOLS)
        call = completion.calls[0] if completion.calls else ToolCall("", tool.name, "{}")
        self._found.append(f"{call.name}: {look_up(call, self.tools, self.mask)}")
        return self._accept(self.line.send(self._closed_prompt))

    def _open_prompt(self) -> Prompt:
        if not self._uses_tools:
            return self._closed_prompt()
        name = self._form.tool["function"]["name"]
        messages = [
            {"role": "system", "content": f"{self.instructions}\nAnswer by calling {name}."},
            {"role": "user", "content": self.data},
            *self._rounds,
        ]
        tools = [*map(definition, self.tools), self._form.tool]
        return Prompt(messages, self.max_tokens + _TOOL_CALL_TOKENS, tools=tools)

    def _closed_prompt(self, repair: UnusableAnswer | None = None, form: Form | None = None) -> Prompt:
        form = form or self._form
        # Look-ups are retold as text, because some servers refuse tool messages when no tools are offered.
        messages = [
            {"role": "system", "content": f"{self.instructions}\n{form.legend}"},
            {"role": "user", "content": "\n".join([self.data, *dict.fromkeys(self._found)])},
        ]
        if repair:
            messages += [
                {"role": "assistant", "content": repair.draft[:_MOST_DRAFT_CHARACTERS] or "(nothing)"},
                {"role": "user", "content": f"{self.mask(repair.reason)}\nSend the corrected JSON alone."},
            ]
        cut_short = repair is not None and repair.kind is Failure.TRUNCATED
        return Prompt(messages, self.max_tokens * (2 if cut_short else 1), form.response_format)

    def _accept(self, completion: Completion, *, tools_offered: bool = False) -> T:
        try:
            value = self._parse(completion, tools_offered)
        except UnusableAnswer as unusable:
            self.line.note(completion, unusable.kind)
            raise
        self.line.note(completion)
        return value

    def _parse(self, completion: Completion, tools_offered: bool) -> T:
        name = self._form.tool["function"]["name"]
        answers = [call.arguments for call in completion.calls if call.name == name]
        draft = answers[0] if answers else json_in(completion.text)
        try:
            value = self.schema.model_validate_json(draft)
        except ValidationError as error:
            prose = bool(draft) and not draft.startswith(("{", "<think>"))
            if tools_offered and prose and not answers:
                connection = self.line.route.connection
                connection.dialect = replace(connection.dialect, answers_by_tool=False)
                raise UnusableAnswer(Failure.IGNORED_TOOLS, draft, "That was not JSON.") from None
            if completion.truncated:
                raise UnusableAnswer(Failure.TRUNCATED, draft, "That was cut off. Be briefer.") from None
            raise UnusableAnswer(Failure.INVALID, draft, problems(error)) from None
        if self.check and (reason := self.check(value)):
            raise UnusableAnswer(Failure.REJECTED, draft, reason)
        return value
