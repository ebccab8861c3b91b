"""Reads a rendered report back as the text that a person would see, with each format's own reader."""

import io
import json
from html.parser import HTMLParser

import docx
import pypdfium2
from markdown_it import MarkdownIt


class Html(HTMLParser):
    def __init__(self, source):
        super().__init__()
        self.tags, self.text, self._last = set(), "", ""
        self.feed(source)

    def handle_starttag(self, tag, attrs):
        self.tags.add(tag)
        self._last = tag

    def handle_data(self, data):
        self.text += "" if self._last == "style" else data


def markdown_as_html(source):
    return Html(MarkdownIt("commonmark").enable(["table", "strikethrough"]).render(source))


def pdf_pages(data):
    return [page.get_textpage().get_text_range() for page in pypdfium2.PdfDocument(data)]


def squeezed(text):
    """Formats wrap lines differently, so spaces do not count. PDFium marks a line's last hyphen."""
    return "".join(text.replace("\ufffe", "-").split())


def seen(data, suffix):
    match suffix:
        case ".pdf":
            text = "".join(pdf_pages(data))
        case ".docx":
            text = "".join(docx.Document(io.BytesIO(data)).element.xpath("//w:t/text()"))
        case ".html":
            text = Html(data.decode()).text
        case ".md":
            text = markdown_as_html(data.decode()).text
        case ".json":
            text = json.dumps(json.loads(data), ensure_ascii=False)
    return squeezed(text)
