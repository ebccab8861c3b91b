"""One page for each interview, which stays whole whatever fails.

The report stands in one box on its page. An export fills a new box and only then removes the old
one, so a failure loses nothing, and what people wrote around the box is never touched.
"""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from hashlib import sha256

from interviewer.data import texts
from interviewer.errors import InputError, SettingsError
from interviewer.integrations.extras import require
from interviewer.reports import wording
from interviewer.reports.blocks import Paragraph, Tone
from interviewer.reports.summary import summary
from interviewer.state_contract import Report, Value

from .content import Json, batches, draw, rich_text
from .server import Notion, NotionError, connect
from .settings import NotionSettings, page_id_in

_NOT_FOUND = "object_not_found"


class Published(Value):
    page_id: str
    url: str


def publish(report: Report, settings: NotionSettings, page_id: str | None = None) -> Published:
    """Write the report's summary to its page under the parent, which is made if it is not there."""
    require("notion")
    try:
        known = page_id_in(page_id) if page_id else None
    except ValueError as error:
        raise InputError(f"page_id {error}.") from None
    # The caller's thread may already run an event loop, as a notebook's does.
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, _publish(report, settings, known)).result()


async def _publish(report: Report, settings: NotionSettings, page_id: str | None) -> Published:
    title = _title(report)
    async with connect(settings) as notion:
        page = await _standing_page(notion, page_id) if page_id else None
        page = page or await _page_titled(notion, settings.parent, title)
        await _replace_box(notion, page["id"], report)
    return Published(page_id=page["id"], url=page["url"])


def _title(report: Report) -> str:
    """Ends in something of this interview's own, so that two people of one name never share a page."""
    mark = report.record.interview_id or sha256(report.model_dump_json().encode()).hexdigest()[:12]
    return f"{wording.page(report, 'report', ()).name[:200].strip()} ({mark})"


async def _standing_page(notion: Notion, page_id: str) -> Json | None:
    try:
        page = await notion.call("retrieve-a-page", page_id=page_id)
    except NotionError as error:
        if error.code == _NOT_FOUND:
            return None
        raise
    return None if page.get("in_trash") or page.get("archived") else page


async def _page_titled(notion: Notion, parent: str, title: str) -> Json:
    """An export that failed may have made the page without its id ever reaching the caller."""
    if not await _standing_page(notion, parent):
        raise SettingsError(
            "Notion cannot find the parent page (NOTION_PARENT_PAGE): check the link, "
            "and add the integration to that page under Connections."
        )
    for child in await notion.children(parent):
        if child["type"] == "child_page" and child["child_page"]["title"] == title:
            return await notion.call("retrieve-a-page", page_id=child["id"])
    properties = {"title": {"title": rich_text(title)}}
    return await notion.call("post-page", parent={"page_id": parent}, properties=properties)


async def _replace_box(notion: Notion, page_id: str, report: Report) -> None:
    say = texts(report.language, "report")
    ours = (await notion.call("get-self"))["id"]
    old = [
        block["id"]
        for block in await notion.children(page_id)
        if block["type"] == "callout" and block["created_by"]["id"] == ours
    ]
    unfinished = {"type": "callout", "callout": {"rich_text": rich_text(say("notion.unfinished"), Tone.BAD)}}
    place = {"after": old[-1]} if old else {}
    added = await notion.call("patch-block-children", block_id=page_id, children=[unfinished], **place)
    box = added["results"][0]["id"]
    content = (*summary(say, report), Paragraph(text=say("notion.rest"), tone=Tone.MUTED))
    try:
        for batch in batches(drawn for block in content for drawn in draw(block)):
            await notion.call("patch-block-children", block_id=box, children=batch)
        finished = {"rich_text": rich_text(say("notion.finished"), Tone.MUTED)}
        await notion.call("update-a-block", block_id=box, callout=finished)
    except NotionError:
        # If this fails too, the box says that it is unfinished, and the next export removes it.
        with suppress(NotionError):
            await notion.call("delete-a-block", block_id=box)
        raise
    for block_id in old:
        await notion.call("delete-a-block", block_id=block_id)
