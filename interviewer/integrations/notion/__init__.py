"""Publishes a report as a Notion page, through Notion's own MCP server."""

from .page import Published, publish
from .settings import NotionSettings

__all__ = ["NotionSettings", "Published", "publish"]
