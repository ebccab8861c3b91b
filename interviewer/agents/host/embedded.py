"""Answers a candidate's question by quoting the posting or the company's documents."""

from interviewer.agents.intent_router.cues import named, pattern, plain
from interviewer.data import texts

from .protocol import Enquiry

# Any line of a posting is somewhat like any question about the job. So a line is quoted only if it is
# about the subject that was asked about or, for other subjects, if it is very near in meaning.
_NEAR, _VERY_NEAR = 0.2, 0.6
_LONGEST_QUOTE = 700


class EmbeddedResponder:
    def answer(self, enquiry: Enquiry) -> str | None:
        asked = set(named("subjects", enquiry.text))
        for chunk in enquiry.search(enquiry.text):
            same_subject = bool(asked.intersection(named("subjects", f"{chunk.heading} {chunk.text}")))
            answers = (
                (same_subject and chunk.similarity >= _NEAR) if asked else chunk.similarity >= _VERY_NEAR
            )
            quote = "; ".join(line.strip().removeprefix("- ") for line in chunk.text.splitlines())
            answers = answers and not pattern("pointers", "host").search(plain(quote))
            if answers and len(quote) <= _LONGEST_QUOTE and quote not in enquiry.rejected:
                key = "company.posting" if chunk.source == "posting" else "company.document"
                return texts(enquiry.language, "host")(key, quote=quote)
        return None
