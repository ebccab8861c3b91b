"""A stand-in for Notion's API on loopback. It refuses what Notion's documentation says Notion refuses."""

import json
import threading
import time
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qs, urlsplit
from uuid import uuid4

TOKEN = "ntn_stand_in"
BOT, PERSON = str(uuid4()), str(uuid4())
_KINDS = {"paragraph", "heading_2", "quote", "bulleted_list_item", "callout", "table", "table_row"}


class Refusal(Exception):
    def __init__(self, status, code, message=""):
        self.status, self.body = (
            status,
            {"object": "error", "status": status, "code": code, "message": message},
        )


def _require(condition, message):
    if not condition:
        raise Refusal(400, "validation_error", message)


def _check_text(rich_text):
    _require(isinstance(rich_text, list) and len(rich_text) <= 100, "an array holds at most 100 items")
    for each in rich_text:
        content = each["text"]["content"]
        _require(isinstance(content, str), "text.content should be a string")
        _require(len(content.encode("utf-16-le")) <= 4000, "a text holds at most 2,000 characters")


def _check_blocks(blocks, depth=0):
    """Returns how many blocks there are in all."""
    _require(len(blocks) <= 100, "an array holds at most 100 items")
    _require(not blocks or depth <= 2, "a request nests at most two levels")
    count = len(blocks)
    for block in blocks:
        _require(block["type"] in _KINDS, "unknown block type")
        body = block[block["type"]]
        if block["type"] == "table":
            widths = {len(row["table_row"]["cells"]) for row in body["children"]}
            _require(widths == {body["table_width"]}, "each row is as wide as its table")
        else:
            for rich_text in body["cells"] if block["type"] == "table_row" else [body["rich_text"]]:
                _check_text(rich_text)
        count += _check_blocks(body.get("children", []), depth + 1)
    return count


def plain(rich_text):
    return "".join(each["text"]["content"] for each in rich_text)


class NotionStandIn:
    """`fault(method, path, done)` may raise a Refusal, before a request takes effect or after it has."""

    def __init__(self):
        self.blocks, self.children = {}, {None: []}
        self.per_second, self.rate_limited, self.times = 1000, 0, []
        self.fault = lambda method, path, done: None
        self.parent = self.add_page(None, "Hiring", PERSON)["id"]
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.notion = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()

    def close(self):
        self._server.shutdown()
        self._server.server_close()

    def add_page(self, parent, title, by=BOT):
        return self.add(parent, {"type": "child_page", "child_page": {"title": title}}, by)

    def add(self, parent, block, by=BOT, position=None):
        body = dict(block[block["type"]])
        nested = body.pop("children", [])
        stored = {"object": "block", "id": str(uuid4()), "type": block["type"], block["type"]: body}
        stored |= {"created_by": {"id": by}, "in_trash": False}
        self.blocks[stored["id"]], self.children[stored["id"]] = stored, []
        siblings = self.children[parent]
        siblings.insert(len(siblings) if position is None else position, stored)
        for child in nested:
            self.add(stored["id"], child, by)
        return stored

    def under(self, block_id):
        return [block for block in self.children[block_id] if not block["in_trash"]]

    def lines(self, block_id):
        """What a reader sees: a line for each block or row."""
        found = []
        for block in self.under(block_id):
            body = block[block["type"]]
            if cells := body.get("cells") or ("rich_text" in body and [body["rich_text"]]):
                found.append(" | ".join(map(plain, cells)))
            found += self.lines(block["id"])
        return found

    def answer(self, method, url, headers, raw):
        if headers.get("Authorization") != f"Bearer {TOKEN}":
            raise Refusal(401, "unauthorized")
        if not headers.get("Notion-Version"):
            raise Refusal(400, "missing_version")
        now = time.monotonic()
        if sum(now - earlier < 1 for earlier in self.times) >= self.per_second:
            self.rate_limited += 1
            raise Refusal(429, "rate_limited")
        self.times.append(now)
        _require(len(raw) <= 500_000, "a request holds at most 500 KB")
        parts = urlsplit(url)
        self.fault(method, parts.path, False)
        result = self._route(
            method, parts.path.split("/")[2:], parse_qs(parts.query), json.loads(raw or "{}")
        )
        self.fault(method, parts.path, True)
        return result

    def _route(self, method, path, query, body):
        match method, *path:
            case "GET", "users", "me":
                return {"object": "user", "id": BOT}
            case "GET", "pages", page_id:
                return self._page(self._find(page_id, trashed=True))
            case "POST", "pages":
                _check_text(title := body["properties"]["title"]["title"])
                return self._page(self.add_page(self._find(body["parent"]["page_id"])["id"], plain(title)))
            case "GET", "blocks", block_id, "children":
                blocks = self.under(self._find(block_id)["id"])
                ids = [block["id"] for block in blocks]
                start = ids.index(query["start_cursor"][0]) if "start_cursor" in query else 0
                following = ids[start + 100] if len(ids) > start + 100 else None
                listed = {"object": "list", "results": blocks[start : start + 100]}
                return listed | {"has_more": bool(following), "next_cursor": following}
            case "PATCH", "blocks", block_id, "children":
                _require(_check_blocks(body["children"]) <= 1000, "a request holds at most 1,000 blocks")
                ids = [block["id"] for block in self.children[self._find(block_id)["id"]]]
                start = ids.index(body["after"]) + 1 if "after" in body else len(ids)
                added = [
                    self.add(block_id, each, position=at) for at, each in enumerate(body["children"], start)
                ]
                return {"object": "list", "results": added}
            case "PATCH", "blocks", block_id:
                block = self._find(block_id)
                _check_text(body[block["type"]]["rich_text"])
                block[block["type"]] |= body[block["type"]]
                return block
            case "DELETE", "blocks", block_id:
                block = self._find(block_id)
                block["in_trash"] = True
                return block
        raise Refusal(400, "invalid_request_url")

    def _find(self, block_id, trashed=False):
        if block_id not in self.blocks:
            raise Refusal(404, "object_not_found")
        _require(trashed or not self.blocks[block_id]["in_trash"], "a block in the trash cannot be edited")
        return self.blocks[block_id]

    def _page(self, block):
        url = f"https://www.notion.so/{block['id'].replace('-', '')}"
        return {"object": "page", "id": block["id"], "url": url, "in_trash": block["in_trash"]}


class _Handler(BaseHTTPRequestHandler):
    def _serve(self):
        raw = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        try:
            status, body = 200, self.server.notion.answer(self.command, self.path, self.headers, raw)
        except Refusal as refusal:
            status, body = refusal.status, refusal.body
        except ConnectionAbortedError:
            return
        data = json.dumps(body).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    do_GET = do_POST = do_PATCH = do_DELETE = _serve

    def log_message(self, *_):
        pass
