"""Measures the embedded judge through `assess`, the path that interviews and `grade` take.

    python -m benchmarks.scoring DATA_FOLDER [CHECK ...] [--runs runs.db] [--misses]

DATA_FOLDER holds gaming.jsonl and answers/{mohler,saf,semeval,korean-nli}.jsonl.
"""

import argparse
from collections import defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path

import numpy as np

from benchmarks.scoring_sets import (
    GOOD_STORIES,
    Case,
    asked,
    graded_answers,
    lines,
    remember_runs,
    written_answers,
    written_stories,
)
from interviewer.agents.answer_evaluator.assess import assess
from interviewer.agents.answer_evaluator.embedded import EmbeddedJudge
from interviewer.agents.answer_evaluator.reference import SOURCE, criteria_from
from interviewer.privacy.mask import Mask

LIMITS: dict[str, Callable[[float], bool]] = {
    **dict.fromkeys(("good", "literal", *GOOD_STORIES), lambda score: score >= 0.7),
    **dict.fromkeys(("hollow", "parrot", "beside", "claim"), lambda score: score < 0.7),
}


def scores(cases: Sequence[Case]) -> np.ndarray:
    """NaN stands for an answer that was not assessed."""
    with ThreadPoolExecutor(3) as pool:
        found = pool.map(
            lambda case: assess(case.question, [case.answer], EmbeddedJudge(), Mask()).score, cases
        )
        return np.array(list(found), float)


def pearson(score: np.ndarray, human: np.ndarray) -> float:
    return float(np.corrcoef(score, human)[0, 1])


def auc(score: np.ndarray, human: np.ndarray) -> float:
    ahead = score[human == 1][:, None] - score[human != 1]
    return float(np.mean(np.sign(ahead) + 1) / 2)


def agreement(name: str, cases: Sequence[Case], measure: Callable[[np.ndarray, np.ndarray], float]) -> None:
    score, human = scores(cases), np.array([case.human for case in cases])
    known = ~np.isnan(score)
    figure = measure(score[known], human[known])
    print(f"{name}: {measure.__name__} {figure:.3f}, {len(cases)} answers, {1 - known.mean():.1%} unassessed")


def limits(name: str, cases: Sequence[Case], misses: bool) -> None:
    score = scores(cases)
    # A partial answer is set against the question's first right answer.
    pairs = list(zip(cases, score, strict=True))
    good = {case.question: each for case, each in reversed(pairs) if case.kind == "good"}
    passed = defaultdict(list)
    for case, each in pairs:
        if case.kind == "partial":
            right = 0 < each < good[case.question]
        else:
            right = LIMITS.get(case.kind, lambda score: score < 0.4)(each)
        passed[case.question.language.value, case.kind].append(right)
        if misses and not right:
            print(f"  {case.kind} {each:.2f}: {case.answer}")
    for language in ("en", "ko"):
        kinds = [f"{kind} {sum(v)}/{len(v)}" for (spoken, kind), v in passed.items() if spoken == language]
        print(f"{name}, {language}: {', '.join(kinds)}")
    print(f"{name}: {np.isnan(score).mean():.1%} unassessed")


def with_reference(case: Case) -> Case:
    reference = " ".join(criterion.text for criterion in case.question.criteria)
    return replace(case, question=asked(case.question.text, criteria_from(reference), SOURCE))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("data", type=Path)
    parser.add_argument("checks", nargs="*")
    parser.add_argument("--runs", type=Path, help="a file that keeps the models' outputs between runs")
    parser.add_argument(
        "--each", type=int, help="at most this many answers a question (KLUE: 30 times as many)"
    )
    parser.add_argument("--fitted", action="store_true", help="the questions fitted on, not those held out")
    parser.add_argument("--misses", action="store_true", help="print each answer that is out of its limits")
    arguments = parser.parse_args()
    if arguments.runs:
        remember_runs(arguments.runs)
    folder, each, misses = arguments.data / "answers", arguments.each, arguments.misses

    def unseen(cases: Sequence[Case]) -> list[Case]:
        return [case for case in cases if case.held_out != arguments.fitted]

    def gaming() -> list[Case]:
        rows = lines(arguments.data / "gaming.jsonl")
        return [
            Case(asked(row["question"], row["criteria"]), row["answer"], True, row["kind"]) for row in rows
        ]

    def klue() -> list[Case]:
        rows = [row for row in lines(folder / "korean-nli.jsonl") if row["id"].startswith("klue")]
        return [
            Case(asked("?", [row["criterion"]]), row["answer"], True, human=row["label"] == "entailment")
            for row in rows[: each and 30 * each]
        ]

    checks = {
        "gaming": lambda name: limits(name, gaming(), misses),
        "gaming-reference": lambda name: limits(name, list(map(with_reference, gaming())), misses),
        "written": lambda name: limits(name, unseen(written_answers()), misses),
        "written-reference": lambda name: limits(
            name, list(map(with_reference, unseen(written_answers()))), misses
        ),
        "stories": lambda name: limits(name, unseen(written_stories()), misses),
        "saf": lambda name: agreement(name, unseen(graded_answers(folder / "saf.jsonl", each)), pearson),
        "semeval": lambda name: agreement(name, unseen(graded_answers(folder / "semeval.jsonl", each)), auc),
        "klue": lambda name: agreement(name, klue(), auc),
        "mohler": lambda name: agreement(name, graded_answers(folder / "mohler.jsonl", each), pearson),
    }
    for name in arguments.checks or checks:
        checks[name](name)


if __name__ == "__main__":
    main()
