"""Where reports go in Notion, and how to get there."""

import os
import re
import shlex
from typing import Annotated, Self
from urllib.parse import urlsplit
from uuid import UUID

from pydantic import AfterValidator, ConfigDict, Field, SecretStr, ValidationError, field_validator

from interviewer.errors import SettingsError
from interviewer.models.settings import Address
from interviewer.state_contract import Value

SERVER_PACKAGE = "@notionhq/notion-mcp-server@2.7.0"
_VARIABLES = {
    "token": "NOTION_TOKEN",
    "parent": "NOTION_PARENT_PAGE",
    "command": "NOTION_MCP_COMMAND",
    "api_url": "NOTION_API_URL",
}


def page_id_in(link: str) -> str:
    """A link ends in its page's id, unless the page was opened beside another: then `p` holds it."""
    parts = urlsplit(link.strip())
    peeked = re.search(r"(?:^|&)p=([^&]+)", parts.query)
    place = peeked[1] if peeked else parts.path.rstrip("/")
    if not (found := re.search(r"[0-9a-fA-F]{32}$", place.replace("-", ""))):
        raise ValueError("must be a Notion page's link or its id of 32 characters")
    return str(UUID(found[0]))


class NotionSettings(Value):
    model_config = ConfigDict(hide_input_in_errors=True)

    token: SecretStr
    parent: Annotated[str, AfterValidator(page_id_in)]
    command: tuple[str, ...] = Field(default=("npx", "--yes", SERVER_PACKAGE), min_length=1)
    api_url: Address = "https://api.notion.com"
    requests_per_second: float = Field(default=2.5, gt=0)
    # The first start includes the server's download.
    timeout: float = Field(default=180, gt=0)

    @field_validator("command", mode="before")
    @classmethod
    def _words(cls, given: object) -> object:
        return shlex.split(given) if isinstance(given, str) else given

    @classmethod
    def from_environment(cls, parent: str = "") -> Self:
        """`parent`, a page's link or id, takes the place of NOTION_PARENT_PAGE."""
        given = {field: os.environ.get(variable, "").strip() for field, variable in _VARIABLES.items()}
        given["parent"] = parent or given["parent"]
        if not given["token"]:
            raise SettingsError("NOTION_TOKEN is not set: set it to the secret of a Notion integration.")
        if not given["parent"]:
            raise SettingsError(
                "NOTION_PARENT_PAGE is not set: set it to the link of the page that reports go under."
            )
        try:
            return cls.model_validate({field: value for field, value in given.items() if value})
        except ValidationError as error:
            fault = error.errors()[0]
            cause = fault["msg"].removeprefix("Value error, ")
            raise SettingsError(f"{_VARIABLES[str(fault['loc'][0])]}: {cause}.") from None
