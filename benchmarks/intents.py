"""How often the embedded listener gives a reply its label.

python -m benchmarks.intents [--misses] [--answers ROWS.jsonl ...]

Each file of `--answers` holds real answers (`question`, `answer`), which should all be heard as answers.
"""

import argparse
import json
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import yaml

from interviewer.agents.intent_router.embedded import listen
from interviewer.agents.intent_router.protocol import Moment
from interviewer.state_contract import (
    Evaluation,
    Exchange,
    Intent,
    IntentKind,
    Language,
    Question,
    QuestionKind,
    Reply,
    Response,
)

# The question before, then a knowledge, an experience and a must-have question.
QUESTIONS = {
    Language.EN: (
        "Tell me about a disagreement with a colleague.",
        "What does a database index do, and what does it cost?",
        "Tell me about a mistake you made at work.",
        "Can you work weekends?",
    ),
    Language.KO: (
        "동료와 의견이 달랐던 경험을 말씀해 주세요.",
        "데이터베이스 인덱스는 어떤 역할을 하고, 어떤 비용이 드나요?",
        "업무에서 실수했던 경험을 말씀해 주세요.",
        "주말 근무가 가능하신가요?",
    ),
}
KINDS = (QuestionKind.EXPERIENCE, QuestionKind.KNOWLEDGE, QuestionKind.EXPERIENCE, QuestionKind.MUST_HAVE)


def setting(language: Language, name: str) -> Moment:
    before, knowledge, experience, must_have = (
        Question(id=f"q{number}", text=text, kind=kind, language=language)
        for number, (text, kind) in enumerate(zip(QUESTIONS[language], KINDS, strict=True))
    )
    question = {"experience": experience, "must_have": must_have}.get(name, knowledge)
    reply, judged = (
        Reply(turn_id="1", text=""),
        Evaluation(question_id="q0", answer="", score=None, grade=None),
    )
    history = [
        Exchange(question=before, reply=reply, intent=Intent(kind=IntentKind.ANSWER), evaluation=judged)
    ]
    if kind := {"confirming": IntentKind.STOP, "after_company": IntentKind.COMPANY_QUESTION}.get(name):
        response = Response(text="", confirming_stop=kind is IntentKind.STOP)
        history.append(Exchange(question=question, reply=reply, intent=Intent(kind=kind), response=response))
    return Moment(question=question, text="", history=tuple(history))


def labelled(language: Language) -> Iterator[tuple[Moment, str]]:
    for name, kinds in yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())[language].items():
        for kind, replies in kinds.items():
            yield from ((setting(language, name).replace(text=r.strip()), kind) for r in replies.split("|"))


def answers(path: Path, every: int) -> Iterator[tuple[Moment, str]]:
    moment = setting(Language.EN, "knowledge")
    for row in map(json.loads, path.read_text("utf-8").splitlines()[::every]):
        yield (
            moment.replace(question=moment.question.replace(text=row["question"]), text=row["answer"]),
            "answer",
        )


def measure(name: str, cases: Iterator[tuple[Moment, str]], show_misses: bool) -> None:
    count, times = Counter[str](), []
    for moment, label in cases:
        started = time.process_time()
        heard = listen(moment)
        times.append(1000 * (time.process_time() - started))
        right, is_answer = heard.intent.kind == label, label == "answer"
        count.update(right=right, local=heard.obvious, answers=is_answer, lost=is_answer and not right)
        if show_misses and not right:
            print(f"  {label} -> {heard.intent.kind}: {moment.text[:120]}")
    print(
        f"{name}: {count['right']}/{len(times)} right, {count['lost']}/{count['answers']} answers misrouted, "
        f"{count['local'] / len(times):.0%} need no model, "
        f"CPU p95 {statistics.quantiles(times, n=20)[-1]:.0f} ms"
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--misses", action="store_true")
    parser.add_argument("--answers", type=Path, nargs="*", default=[])
    parser.add_argument("--every", type=int, default=1, help="take every nth row of --answers")
    options = parser.parse_args()
    for path in options.answers:
        measure(path.name, answers(path, options.every), options.misses)
    for language in () if options.answers else Language:
        measure(language, labelled(language), options.misses)
