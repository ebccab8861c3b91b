"""Answers a candidate's question by quoting the posting or the company's documents."""

from interviewer.data import texts

from .protocol import Enquiry


class EmbeddedResponder:
    def answer(self, enquiry: Enquiry) -> str | None:
        found = [chunk for chunk in enquiry.search(enquiry.text) if chunk.similarity >= 0.6]
        return texts(enquiry.language, "host")("company.posting", quote=found[0].text) if found else None
