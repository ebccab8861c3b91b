"""Drafts questions without a chat model: from the bank where it fits, and on the posting's own lines."""

import re
from collections.abc import Iterator

from interviewer.data import Texts, texts
from interviewer.knowledge.bank import Bank
from interviewer.knowledge.skills import mentions, skill_in_sentence, skill_label
from interviewer.state_contract import Criterion, Language, Question, QuestionKind
from interviewer.text.script import language_of

from .english import english_phrases
from .korean import korean_phrases
from .matching import Reading, read_against
from .outline import Section
from .patterns import pattern
from .phrase import Phrase
from .posting import Line
from .protocol import Brief, Draft, Offer
from .work import Work, for_any_duty, work_of

_PHRASES_A_LINE = 3
# A good story may make another point than the one that its kind of work suggests.
_POINT_WEIGHT = 0.5
_DEBRIS = re.compile(r"[/ ]-|/$|[()\[\]|*?]|https?:")
_GRAMMARS = {Language.EN: english_phrases, Language.KO: korean_phrases}


class EmbeddedKitWriter:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank

    def draft(self, brief: Brief) -> Offer:
        # Situations that arise in any job serve no line of this posting, so they cite none.
        drafts = [Draft(entry.question(brief.language), 0.3) for entry in for_any_duty()]
        for place, reading in enumerate(read_against(self._bank, brief.posting, brief.language)):
            # A line that is typical of the occupation says more about the job than one that any job has.
            merit = reading.line.weight * (0.5 + 0.65 * min(reading.typical, 0.8))
            merit *= 0.8 if pattern("years").search(reading.line.text) else 1
            # Postings put the main work first.
            merit *= 1.05 - 0.1 * place / len(brief.posting.lines)
            drafts += _from_bank(reading, brief, merit)
            if language_of(reading.line.text) is not brief.language:
                drafts += _unquoted(reading.line, brief, merit)
            for index, phrase in enumerate(_phrases(reading.line, brief)):
                worth = merit * _clarity(phrase, brief) * 0.9**index
                work = work_of(phrase)
                drafts += _stories(phrase, work, reading, brief, worth)
                if work and reading.line.section is Section.DUTY:
                    drafts += _methods(phrase, work, reading.line, brief.language, worth)
        translated = brief.language is not brief.posting.language
        return Offer(tuple(drafts), (texts(brief.language, "kit")("note.language"),) if translated else ())


def _from_bank(reading: Reading, brief: Brief, merit: float) -> Iterator[Draft]:
    for fit in reading.fitting:
        question = fit.entry.question(brief.language)
        if question.criteria:
            closeness = 0.3 + min(fit.value, 1) + 0.1 * fit.entry.own - 0.15 * fit.general
            closeness += 0.05 * (fit.entry.level is brief.posting.level)
            served = question.replace(source=reading.line.text, topic=question.topic or question.competency)
            yield Draft(served, merit * closeness)


def _unquoted(line: Line, brief: Brief, merit: float) -> Iterator[Draft]:
    """A duty in the other language cannot be quoted, but its kind of work has questions in both."""
    if line.section is Section.DUTY:
        phrases = _GRAMMARS[language_of(line.text)](line.text, True, brief.posting.company)
        for work in filter(None, (work_of(phrase) for phrase in phrases if phrase)):
            for entry in work.entries:
                question = entry.question(brief.language).replace(source=line.text)
                yield Draft(question, 0.7 * merit, work=work.name)


def _phrases(line: Line, brief: Brief) -> list[Phrase]:
    if language_of(line.text) is brief.language:
        found = _GRAMMARS[brief.language](line.text, line.section is Section.DUTY, brief.posting.company)
        if phrases := [phrase for phrase in found if phrase and not _DEBRIS.search(phrase.doing)]:
            return phrases[:_PHRASES_A_LINE]
    # Skills have names in both languages, so they carry a line that cannot be put into a sentence.
    skills = []
    for mention in mentions(line.text)[:_PHRASES_A_LINE]:
        label = skill_label(mention.name, brief.language)
        words = skill_in_sentence(mention.name, brief.language)
        skills.append(Phrase("subject", label, words, words, words))
    return skills


def _clarity(phrase: Phrase, brief: Brief) -> float:
    """Lower for words that an outsider would not know, and for a phrase that is very short or long."""
    known = " ".join(phrase.doing[each.start : each.end] for each in mentions(phrase.doing))
    names = [name for name in re.findall(r"\b[A-Z][\w.]+", phrase.doing) if name not in known]
    own = bool(brief.posting.company) and brief.posting.company in phrase.doing
    vague = bool(pattern("phrase.trait").search(phrase.doing) or pattern("phrase.vague").search(phrase.doing))
    odd_size = not (known or len(phrase.doing.split()) >= 3) or len(phrase.doing.split()) > 12
    vague = vague or phrase.doing.count(",") > 2
    return float(0.85 ** (bool(names) + 4 * own + 2 * vague + odd_size + (phrase.form == "subject")))


def _stories(
    phrase: Phrase, work: Work | None, reading: Reading, brief: Brief, merit: float
) -> Iterator[Draft]:
    """A frame asks for an occasion, and the kind of work adds what a good answer tells of it."""
    form = texts(brief.language, "kit")[phrase.form]
    ending = texts(brief.language, "work")[f"kinds.{work.name}" if work else "any_kind"]
    words = {**vars(phrase), "point": ending["point"]}
    criteria = (
        Criterion(text=Texts(form)("claim", **words), probe=Texts(form)("probe", **words)),
        Criterion(text=Texts(form)("criterion", **words), probe=ending["probe"], weight=_POINT_WEIGHT),
    )
    names = texts(brief.language, "bank")["competencies"]
    competency = names[work.competency] if work and work.common else reading.competency
    for index, frame in enumerate(form["frames"]):
        suits = brief.posting.level in frame.get("levels", [brief.posting.level])
        if suits and (reading.line.section is Section.DUTY or "duty" not in frame):
            wording = Texts(frame)
            question = Question(
                id=phrase.form,
                text=wording("text", ask=Texts(ending)("ask", index), **words),
                rephrased=wording("rephrased", **words),
                kind=QuestionKind.EXPERIENCE,
                language=brief.language,
                competency=competency or names[work.competency if work else "practical"],
                topic=phrase.topic,
                source=reading.line.text,
                criteria=criteria,
            )
            worth = merit * (1.03 if "levels" in frame else 1) * (1 if work else 0.85)
            yield Draft(question, worth, f"{phrase.form}.{index}", work.name if work else "")


def _methods(phrase: Phrase, work: Work, line: Line, language: Language, merit: float) -> Iterator[Draft]:
    """The bank's questions on any work of this kind. One that asks how it is done names the duty first."""
    say = texts(language, "kit")
    for entry in work.entries:
        question = entry.question(language).replace(source=line.text)
        if entry.kind is not QuestionKind.KNOWLEDGE:
            yield Draft(question, 0.7 * merit, work=work.name)
            continue
        for index in range(len(say["lead"])):
            text = say("lead", index, doing=phrase.doing, question=question.text)
            yield Draft(question.replace(text=text), 0.8 * merit, f"lead.{index}", work.name)
