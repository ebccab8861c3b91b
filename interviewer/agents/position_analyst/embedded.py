"""Drafts questions without a chat model: from the bank where it fits, and on the posting's own lines."""

import re
from collections.abc import Iterator

from interviewer.data import Texts, texts
from interviewer.knowledge.bank import Bank
from interviewer.knowledge.skills import mentions, skill_label
from interviewer.state_contract import Criterion, Language, Question, QuestionKind
from interviewer.text.script import language_of

from .english import english_phrases
from .korean import korean_phrases
from .matching import Reading, read_against
from .outline import Section
from .patterns import pattern
from .phrase import Phrase
from .posting import Line
from .protocol import SITUATION, Brief, Draft, Offer

_PHRASES_A_LINE = 3
_DEBRIS = re.compile(r"[/ ]-|/$|[()\[\]|*?]|https?:")
_GRAMMARS = {Language.EN: english_phrases, Language.KO: korean_phrases}


class EmbeddedKitWriter:
    def __init__(self, bank: Bank) -> None:
        self._bank = bank

    def draft(self, brief: Brief) -> Offer:
        drafts: list[Draft] = []
        any_work = Phrase("activity", **texts(brief.language, "kit")["any_work"])
        for reading in read_against(self._bank, brief.posting, brief.language):
            # A line that is typical of the occupation says more about the job than one that any job has.
            merit = reading.line.weight * (0.5 + 0.65 * min(reading.typical, 0.8))
            merit *= 0.8 if pattern("years").search(reading.line.text) else 1
            drafts += _from_bank(reading, brief, merit)
            for index, phrase in enumerate(_phrases(reading.line, brief)):
                worth = merit * _clarity(phrase, brief) * 0.9**index
                drafts += _stories(phrase, reading, brief, worth)
                if phrase.form == "activity" and reading.line.section is Section.DUTY:
                    drafts += _situations(phrase, reading.line, brief.language, worth)
            if reading.line.section is not Section.PREFERRED:
                drafts += _situations(any_work, reading.line, brief.language, merit / 2)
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


def _phrases(line: Line, brief: Brief) -> list[Phrase]:
    if language_of(line.text) is brief.language:
        found = _GRAMMARS[brief.language](line.text, line.section is Section.DUTY, brief.posting.company)
        if phrases := [phrase for phrase in found if phrase and not _DEBRIS.search(phrase.doing)]:
            return phrases[:_PHRASES_A_LINE]
    # Skills have names in both languages, so they carry a line that cannot be put into a sentence.
    skills = []
    for mention in mentions(line.text)[:_PHRASES_A_LINE]:
        label = skill_label(mention.name, brief.language)
        words = label if mention.is_tool or not label[1:].islower() else label.lower()
        skills.append(Phrase("subject", label, words, words))
    return skills


def _clarity(phrase: Phrase, brief: Brief) -> float:
    """Lower for words that an outsider would not know, and for a phrase that is very short or long."""
    known = " ".join(phrase.doing[each.start : each.end] for each in mentions(phrase.doing))
    names = [name for name in re.findall(r"\b[A-Z][\w.]+", phrase.doing) if name not in known]
    own = bool(brief.posting.company) and brief.posting.company in phrase.doing
    vague = bool(pattern("phrase.trait").search(phrase.doing) or pattern("phrase.vague").search(phrase.doing))
    odd_size = not (known or len(phrase.doing.split()) >= 3) or len(phrase.doing.split()) > 12
    return float(0.85 ** (bool(names) + 4 * own + 2 * vague + odd_size + (phrase.form == "subject")))


def _stories(phrase: Phrase, reading: Reading, brief: Brief, merit: float) -> Iterator[Draft]:
    say = texts(brief.language, "kit")
    form = say[phrase.form]
    claim = Criterion(text=say(f"{phrase.form}.claim.text", claim=phrase.claim), probe=form["claim"]["probe"])
    for index, frame in enumerate(form["frames"]):
        if brief.posting.level in frame.get("levels", [brief.posting.level]):
            wording = Texts(frame)
            question = Question(
                id=phrase.form,
                text=wording("text", **vars(phrase)),
                rephrased=wording("rephrased", **vars(phrase)),
                kind=QuestionKind.EXPERIENCE,
                language=brief.language,
                competency=_competency(phrase, reading, brief.language),
                topic=phrase.topic,
                source=reading.line.text,
                criteria=(claim,),
            )
            yield Draft(question, merit * (1.03 if "levels" in frame else 1), f"{phrase.form}.{index}")


def _competency(phrase: Phrase, reading: Reading, language: Language) -> str:
    names: dict[str, str] = texts(language, "bank")["competencies"]
    cued = (
        key
        for key in texts(language, "posting")["competency"]
        if pattern(f"competency.{key}").search(phrase.doing)
    )
    return next((names[key] for key in cued), reading.competency or names["own"])


def _situations(phrase: Phrase, line: Line, language: Language, merit: float) -> Iterator[Draft]:
    for competency, situation in texts(language, "kit")["situations"].items():
        wording = Texts(situation)
        question = Question(
            id=competency,
            text=wording("text", **vars(phrase)),
            rephrased=wording("rephrased", **vars(phrase)),
            kind=QuestionKind.SITUATIONAL,
            language=language,
            competency=texts(language, "bank")(f"competencies.{competency}"),
            topic=situation["topic"],
            source=line.text,
            criteria=situation["criteria"],
        )
        yield Draft(question, 0.6 * merit, SITUATION)
