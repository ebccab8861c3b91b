"""Calls the tools of Notion's MCP server, no faster than Notion allows."""

import asyncio
import json
import os
import re
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from interviewer.errors import InterviewerError, SettingsError

from .content import Json
from .settings import NotionSettings

if TYPE_CHECKING:
    from mcp import ClientSession

# The server gets no other variable, so it never sees a model's key.
_PASSED_ON = re.compile(r"npm_config_.*|(https?|no)_proxy|node_extra_ca_certs", re.IGNORECASE)
# After these Notion has changed nothing, so the same request can safely go again.
_TRY_AGAIN = ("rate_limited", "conflict_error")
# The server does not pass on Notion's Retry-After header.
_WAITS = (1, 2, 4, 8, 16, 32)
_WRONG_SETTINGS = {
    "unauthorized": "Notion does not accept NOTION_TOKEN: copy the integration's secret again.",
    "restricted_resource": "NOTION_TOKEN may not do this: let it read, update and insert content.",
}


class NotionError(InterviewerError):
    """Notion's own message can quote the report, so only its code is kept."""

    def __init__(self, code: str) -> None:
        super().__init__(f"The export to Notion failed ({code}). Nothing was lost; export again.")
        self.code = code


@dataclass
class Notion:
    session: ClientSession
    pause: float

    async def call(self, tool: str, **arguments: Any) -> Json:
        for wait in (0, *_WAITS):
            await asyncio.sleep(max(wait, self.pause))
            answer = await self._once(tool, arguments)
            if answer.get("object") not in ("error", None):
                return answer
            code = str(answer.get("code", "an answer that is not Notion's"))
            if code not in _TRY_AGAIN:
                break
        raise SettingsError(_WRONG_SETTINGS[code]) if code in _WRONG_SETTINGS else NotionError(code)

    async def children(self, block_id: str) -> list[Json]:
        found: list[Json] = []
        cursor: Json = {}
        while True:
            listed = await self.call("get-block-children", block_id=block_id, **cursor)
            found += listed["results"]
            if not listed["has_more"]:
                return found
            cursor = {"start_cursor": listed["next_cursor"]}

    async def _once(self, tool: str, arguments: Json) -> Json:
        from mcp import MCPError

        try:
            result = await self.session.call_tool(f"API-{tool}", arguments)
        except MCPError as error:
            raise NotionError("no answer; check the connection") from error
        answer = json.loads(getattr(result.content[0], "text", "null"))
        return answer if isinstance(answer, dict) else {}


@asynccontextmanager
async def connect(settings: NotionSettings) -> AsyncIterator[Notion]:
    from mcp import ClientSession, MCPError, StdioServerParameters, stdio_client

    program, *arguments = settings.command
    variables = {name: value for name, value in os.environ.items() if _PASSED_ON.fullmatch(name)}
    variables |= {"NOTION_TOKEN": settings.token.get_secret_value(), "BASE_URL": settings.api_url}
    server = StdioServerParameters(command=program, args=arguments, env=variables)
    failure: BaseException | None = None
    try:
        with Path(os.devnull).open("w") as log:
            async with (
                stdio_client(server, log) as streams,
                ClientSession(*streams, read_timeout_seconds=settings.timeout) as session,
            ):
                # An error that passed through the task groups above would come out wrapped in groups.
                try:
                    await session.initialize()
                    yield Notion(session, 1 / settings.requests_per_second)
                except (InterviewerError, MCPError) as error:
                    failure = error
    except OSError as error:
        failure = error
    if isinstance(failure, InterviewerError):
        raise failure
    if failure:
        raise SettingsError(
            f"Notion's MCP server did not start ({' '.join(settings.command)}): install Node.js, "
            "run that command to see why, or set NOTION_MCP_COMMAND."
        ) from failure
