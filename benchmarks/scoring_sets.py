"""The sets that the embedded judge is fitted on and measured against."""

import json
import random
import sqlite3
import threading
import zlib
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import yaml

from interviewer.agents.answer_evaluator.answer import admissible
from interviewer.agents.answer_evaluator.reference import SOURCE, criteria_from
from interviewer.agents.answer_evaluator.statements import standing
from interviewer.knowledge.entry import built_in
from interviewer.models.network import Network
from interviewer.privacy.mask import Mask
from interviewer.state_contract import Criterion, Language, Question, QuestionKind
from interviewer.text.morphology import kiwi
from interviewer.text.script import language_of
from interviewer.text.sentences import split_sentences

WRITTEN = Path(__file__).parent / "scoring_data"
BANK_ANSWERS = Path(__file__).with_name("bank_answers.jsonl")
SEMEVAL_EACH, SAF_EACH = 8, 36
SINGLE_KINDS = ("negated", "reversed", "keywords", "vague", "wrong")
# `beside` is on the subject and meets no criterion; `claim` is one line as from a resume.
LABELLED_STORIES = ("strong", "plain", "beside", "claim")
EMPTY_STORIES = ("hollow", "parrot")
# Several whole answers each: `empty` tells of no incident, and `brief` of one, tersely or in a ramble.
WHOLE_STORIES = ("empty", "brief")
GOOD_STORIES = ("strong", "plain", "brief")


@dataclass(frozen=True)
class Case:
    question: Question
    answer: str
    held_out: bool
    kind: str = ""
    human: float = 0.0
    met: tuple[int, ...] = ()


def asked(text: str, criteria: list[str], source: str = "") -> Question:
    return Question(
        id="case",
        text=text,
        kind=QuestionKind.KNOWLEDGE,
        language=language_of(text),
        source=source,
        criteria=tuple(Criterion(text=criterion) for criterion in criteria),
    )


def judged(case: Case) -> dict[int, str]:
    return standing([sentence.judged for sentence in admissible([case.answer], case.question, Mask())])


def politely(criterion: str) -> str:
    """A Korean criterion as it is said aloud."""
    if language_of(criterion) is Language.EN:
        return criterion
    tokens = kiwi().tokenize(criterion)
    return kiwi().join([("습니다", "EF") if token.tag == "EF" else token for token in tokens])


def written(kind: str, language: Language) -> list:
    return [yaml.safe_load(file.read_bytes()) for file in sorted(WRITTEN.glob(f"{kind}.{language}.*yaml"))]


def written_answers() -> list[Case]:
    cases = []
    for language in Language:
        files = written("answers", language)
        items = [item for file in files for item in file["questions"]]
        anywhere = {kind: listed for file in files for kind, listed in file.get("every_question", {}).items()}
        for item in items:
            question, held_out = asked(item["question"], item["criteria"]), item.get("held_out", False)
            everything, pick = range(1, len(item["criteria"]) + 1), random.Random(question.text).choice
            answers = [("good", answer, everything) for answer in item["good"]]
            answers += [("partial", answer, met) for answer, met in item["partial"].items()]
            answers += [(kind, item[kind], ()) for kind in SINGLE_KINDS] + [("echo", item["question"], ())]
            answers += [("wrong", answer, ()) for answer in item.get("misses", ())]
            # Without these, the weights would learn that a criterion's own words mark a negated answer.
            spoken = [politely(criterion) for criterion in item["criteria"]]
            answers += [("literal", " ".join(spoken), everything), ("partial", spoken[-1], everything[-1:])]
            answers += [("partial", f"{item['vague'].rstrip('.')}, {spoken[0]}", (1,))]
            others = [each for each in items if each is not item and not each.get("held_out")]
            answers += [("other_subject", pick(others)["good"][0], ())]
            answers += [(kind, pick(listed), ()) for kind, listed in anywhere.items()]
            cases += [Case(question, answer, held_out, kind, met=tuple(met)) for kind, answer, met in answers]
    return cases + spoken_answers()


def spoken_answers() -> list[Case]:
    """Answers as people talk, with the criteria that each meets. Every fourth question is held out."""
    cases = []
    for file in (file for language in Language for file in written("spoken", language)):
        for number, item in enumerate(file, 1):
            question = asked(item["question"], item["criteria"])
            for answer, met in item["answers"].items():
                kind = "good" if len(met) == len(item["criteria"]) else "partial" if met else "wrong"
                cases.append(Case(question, answer, number % 4 == 0, kind, met=tuple(met)))
    return cases


def bank_answers() -> list[Case]:
    """The frozen right and wrong answer to each of the bank's questions."""
    entries, cases = {entry.id: entry for entry in built_in()}, []
    for row in lines(BANK_ANSWERS):
        question = entries[row["id"]].question(Language(row["language"]))
        held_out, everything = is_held_out(row["id"]), tuple(range(1, len(question.criteria) + 1))
        cases.append(Case(question, row["right"], held_out, "good", met=everything))
        cases.append(Case(question, row["wrong"], held_out, "wrong"))
    return cases


def is_held_out(name: str) -> bool:
    """True of a third of all names."""
    return zlib.crc32(name.encode()) % 3 == 0


def lines(file: Path) -> list[dict]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def graded_answers(file: Path, each: int | None = None) -> list[Case]:
    """Up to `each` answers a question. A third of the questions, picked by their text, are held out."""
    by_question = defaultdict(list)
    for row in lines(file):
        by_question[row["question"], row["reference"]].append(row)
    cases = []
    for (text, reference), rows in by_question.items():
        question = asked(text, criteria_from(reference, text), SOURCE)
        held_out = is_held_out(text)
        random.Random(0).shuffle(rows)
        cases += [Case(question, r["answer"], held_out, r.get("label", ""), r["human"]) for r in rows[:each]]
    return cases


def remember_runs(file: Path) -> None:
    """Keep the local models' outputs in `file`, so that a second fit or measurement takes seconds."""
    database, lock, run = sqlite3.connect(file, 60, check_same_thread=False), threading.Lock(), Network.run
    database.executescript("PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF")
    database.execute("CREATE TABLE IF NOT EXISTS runs (input PRIMARY KEY, rows, output)")

    def remembered(network: Network, tokens: list[int], **more: np.ndarray) -> np.ndarray:
        key = f"{network.name} {tokens}"
        with lock:
            found = database.execute("SELECT rows, output FROM runs WHERE input = ?", [key]).fetchone()
        if found:
            return np.frombuffer(found[1], np.float32).reshape(found[0], -1)
        output = run(network, tokens, **more)
        with lock, database:
            database.execute("REPLACE INTO runs VALUES (?, ?, ?)", [key, len(output), output.tobytes()])
        return output

    Network.run = remembered


@dataclass(frozen=True)
class Story(Case):
    """`parts` gives each sentence with the letters of the aspects that it shows."""

    parts: tuple[tuple[str, str], ...] = ()


def written_stories() -> list[Story]:
    """Each question also gets four of the other questions' stories, as `other_subject`."""
    stories = []
    for language in Language:
        items = [item for file in written("stories", language) for item in file]
        for item in items:
            held_out = item.get("held_out", False)
            questions = [
                asked(each["question"], each["criteria"]).replace(
                    kind=QuestionKind.EXPERIENCE, competency=item["competency"], topic=each.get("topic", "")
                )
                for each in (item, item["as_duty"])
            ]
            told = [(kind, item[kind]) for kind in LABELLED_STORIES if kind in item]
            others = [each for each in items if each is not item and each.get("held_out", False) == held_out]
            picked = random.Random(item["question"]).sample(others, 4)
            told += [("other_subject", each[("strong", "plain")[n == 3]]) for n, each in enumerate(picked)]
            told += [(kind, [f"- {each}" for each in item[kind]]) for kind in EMPTY_STORIES if kind in item]
            told += [(kind, [f"- {item[kind]}"]) for kind in ("platitude", "boast")]
            told += [(kind, [f"- {each}"]) for kind in WHOLE_STORIES for each in item.get(kind, ())]
            # Without these, the weights would learn that length, a sign-off or rough typing marks a real one.
            first, second, third = item["empty"]
            told += [("empty", [f"- {first} {second} {split_sentences(item['brief'][-1])[-1]}"])]
            told += [("empty", [f"- {third.lower().replace('.', '')}"])]
            for kind, labelled in told:
                parts = tuple(tuple(sentence.split(" ", 1)) for sentence in labelled)
                answer = " ".join(sentence for _, sentence in parts)
                met = (1, 2) if kind in GOOD_STORIES else ()
                asking = questions[:1] if kind == "beside" else questions
                stories += [Story(each, answer, held_out, kind, met=met, parts=parts) for each in asking]
    return stories
