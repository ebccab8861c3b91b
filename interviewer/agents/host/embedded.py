"""Answers a candidate's question in the words of the posting or the company's documents.

Any line of a posting is somewhat like any question about the job, so nearness alone is never enough.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING

from interviewer.data import Texts, texts
from interviewer.knowledge.skills import mentions
from interviewer.text.sentences import split_sentences

from ..answer_evaluator.wording import wording
from ..intent_router.cues import named, pattern
from .protocol import Enquiry

if TYPE_CHECKING:
    from interviewer.knowledge.company import Chunk

_PASSAGES = 60
_MOST_SUBJECTS, _MOST_SENTENCES, _MOST_ITEMS, _MOST_TOOLS = 2, 2, 5, 12
_LONGEST_QUOTE, _LONGEST_LABEL = 450, 25
# Cosines for a question on no known subject: to a line that holds its words, and to a question of an FAQ.
_NEAR, _VERY_NEAR = 0.25, 0.6
# Duties and requirements may speak of these. "Administer payroll" says nothing of the job's own pay.
_PART_OF_THE_WORK = (
    "duties",
    "requirements",
    "licence",
    "stack",
    "on_call",
    "travel",
    "shifts",
    "reports_to",
)


@dataclass(frozen=True)
class _Passage:
    """`title` is the heading that the lines stand directly under."""

    title: str
    lines: tuple[str, ...]
    chunk: Chunk

    @property
    def describes_the_work(self) -> bool:
        return bool({"duties", "requirements"} & {*named("subjects", self.chunk.heading)})


class EmbeddedResponder:
    def answer(self, enquiry: Enquiry) -> str | None:
        say = texts(enquiry.language, "host")
        passages = [each for chunk in enquiry.search(enquiry.text, _PASSAGES) if (each := _passage(chunk))]
        subjects = named("subjects", enquiry.text)[:_MOST_SUBJECTS]
        ways = [_on_subject(each, passages, say) for each in subjects] or [_on_words(enquiry, passages, say)]
        found = (next((told for quote, told in way if quote not in enquiry.rejected), None) for way in ways)
        return " ".join(dict.fromkeys(filter(None, found))) or None


def _passage(chunk: Chunk) -> _Passage | None:
    # The value after a label, such as an address, is one line whatever full stops it holds.
    whole = "\n" in chunk.text or ": " in chunk.text[:_LONGEST_LABEL]
    parts = chunk.text.splitlines() if whole else split_sentences(chunk.text)
    lines = (line.removeprefix("- ") for line in parts if len(line) <= _LONGEST_QUOTE)
    told = tuple(line for line in lines if not pattern("pointers", "host").search(line.lower()))
    return _Passage(chunk.heading.rpartition(" / ")[2], told, chunk) if told else None


def _on_subject(subject: str, passages: list[_Passage], say: Texts) -> Iterator[tuple[str, str]]:
    """A section on the subject, then sentences that state something about it."""
    passages = [each for each in passages if subject in _PART_OF_THE_WORK or not each.describes_the_work]
    sections = [each for each in passages if named("subjects", each.title) == [subject]]
    # A list is stored whole as well as line by line.
    for passage in sorted(sections, key=lambda each: "\n" not in each.chunk.text):
        yield _told(passage, passage.lines, say, subject)
    for passage in passages:
        states = pattern(f"statements.{subject}", "host").search
        if lines := [line for line in passage.lines if states(line.lower())]:
            yield _told(passage, lines[:_MOST_SENTENCES], say, subject)
    if subject == "stack":
        lines = [line for each in passages if each.chunk.source == "posting" for line in each.lines]
        if tools := dict.fromkeys(each.name for line in lines for each in mentions(line) if each.is_tool):
            listed = ", ".join(list(tools)[:_MOST_TOOLS])
            yield listed, say("company.tools", tools=listed)


def _on_words(enquiry: Enquiry, passages: list[_Passage], say: Texts) -> Iterator[tuple[str, str]]:
    """The answer to a like question of an FAQ, or a line that holds every word that matters."""
    asked = wording(enquiry.text).stems - wording(say["company.asking_words"]).stems
    for passage in passages:
        if passage.title.endswith("?") and passage.chunk.similarity >= _VERY_NEAR:
            yield _told(passage, passage.lines, say)
        elif asked and passage.chunk.similarity >= _NEAR and not passage.describes_the_work:
            lines = [line for line in passage.lines if asked <= wording(f"{passage.title} {line}").stems]
            if lines:
                yield _told(passage, lines[:_MOST_SENTENCES], say)


def _told(passage: _Passage, lines: Sequence[str], say: Texts, subject: str = "") -> tuple[str, str]:
    """The first of the words quoted, by which a rejected answer is known, and the sentence to say."""
    source = say("company.posting" if passage.chunk.source == "posting" else "company.document")
    first = lines[0].rstrip(".")
    # The heading tells a requirement from a mere preference.
    if passage.title and (passage.describes_the_work or (len(lines) > 1 and "\n" in passage.chunk.text)):
        items = say("company.between_items").join(line.rstrip(".") for line in lines[:_MOST_ITEMS])
        return first, say("company.lists", source=source, title=passage.title, quote=items)
    quote = " ".join(lines[:_MOST_SENTENCES]).removesuffix(".")
    if not subject:
        return first, say("company.says", source=source, quote=quote)
    # The sentence names the subject, so a label that does the same is left out.
    label, _, rest = quote.partition(": ")
    if rest and len(label) <= _LONGEST_LABEL and subject in named("subjects", label):
        first = quote = rest
    return first, say("company.about", subject=say(f"subject_names.{subject}"), source=source, quote=quote)
