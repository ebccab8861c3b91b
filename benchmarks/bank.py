"""Does the embedded judge tell a right answer to each bank question from a wrong one?

    python -m benchmarks.bank [--out results.jsonl] [--held-out] [QUESTION_ID ...]

A question passes in a language when its right answer is graded excellent and its wrong one insufficient.
The answers in bank_answers.jsonl are model-written and frozen: mend criteria, never answers.
"""

import argparse
import json
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from benchmarks.scoring_sets import BANK_ANSWERS, is_held_out, lines
from interviewer.agents.answer_evaluator.assess import assess
from interviewer.agents.answer_evaluator.embedded import EmbeddedJudge
from interviewer.knowledge.entry import built_in
from interviewer.privacy.mask import Mask
from interviewer.state_contract import Grade, Language

ENTRIES = {entry.id: entry for entry in built_in()}
MEASURES = {
    "pass": lambda row: (
        row["right"]["grade"] == Grade.EXCELLENT and row["wrong"]["grade"] == Grade.INSUFFICIENT
    ),
    "right excellent": lambda row: row["right"]["grade"] == Grade.EXCELLENT,
    "right at least adequate": lambda row: row["right"]["grade"] in (Grade.EXCELLENT, Grade.ADEQUATE),
    "wrong insufficient": lambda row: row["wrong"]["grade"] == Grade.INSUFFICIENT,
    "question repeated insufficient": lambda row: row["repeated"]["grade"] == Grade.INSUFFICIENT,
}


def judged(row: dict[str, str]) -> dict[str, Any]:
    question = ENTRIES[row["id"]].question(Language(row["language"]))
    result: dict[str, Any] = {"id": row["id"], "language": row["language"], "kind": question.kind}
    for name, answer in (("right", row["right"]), ("wrong", row["wrong"]), ("repeated", question.text)):
        evaluation = assess(question, [answer], EmbeddedJudge(), Mask())
        verdicts = [finding.verdict for finding in evaluation.findings]
        result[name] = {"score": evaluation.score, "grade": evaluation.grade, "verdicts": verdicts}
    return result


def summarise(results: list[dict[str, Any]]) -> None:
    groups = defaultdict(list)
    for row in results:
        groups[f"{row['kind']}, {row['language']}"].append(row)
    print("| questions |", " | ".join(MEASURES), "|")
    print("|---" * (len(MEASURES) + 1) + "|")
    for name, rows in groups.items():
        counts = (sum(map(holds, rows)) for holds in MEASURES.values())
        print(f"| {len(rows)} {name} |", " | ".join(f"{n} ({n / len(rows):.0%})" for n in counts), "|")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("ids", nargs="*", help="only these questions")
    parser.add_argument("--out", type=Path, help="write each answer's score and verdicts here")
    parser.add_argument("--held-out", action="store_true", help="only those that the judge is not fitted on")
    arguments = parser.parse_args()
    rows = [row for row in lines(BANK_ANSWERS) if is_held_out(row["id"]) or not arguments.held_out]
    with ThreadPoolExecutor(2) as pool:
        results = list(pool.map(judged, (row for row in rows if row["id"] in (arguments.ids or ENTRIES))))
    if arguments.out:
        arguments.out.write_text("".join(json.dumps(row) + "\n" for row in results), "utf-8")
    summarise(results)


if __name__ == "__main__":
    main()
