"""Fits the weights that sort replies and questions, and writes interviewer/data/conversation_weights.npz.

    python -m scripts.fit_conversation

It reads scripts/conversation_data, the bank's questions and the bank's frozen answers. It never reads the
held-out sets of benchmarks/intents.yaml and benchmarks/lawful.yaml. Run it again after a change to the hints
in intents.yaml or lawful.yaml.
"""

from collections import Counter
from collections.abc import Callable
from pathlib import Path

import numpy as np
import yaml
from numpy.typing import NDArray

from benchmarks.scoring_sets import BANK_ANSWERS, lines
from interviewer.agents.intent_router import meaning
from interviewer.knowledge import lawful
from interviewer.knowledge.entry import built_in
from interviewer.models.classifier import FILE, features
from interviewer.text.sentences import split_sentences

HERE = Path(__file__).parent
PENALTY = 0.3

Examples = dict[str, str]


def written(task: str) -> Examples:
    return {
        text.strip(): label
        for file in sorted(HERE.glob(f"conversation_data/{task}.*.yaml"))
        for label, listed in yaml.safe_load(file.read_bytes()).items()
        for text in listed.split("|")
    }


def replies() -> Examples:
    rows = lines(BANK_ANSWERS)
    return {split_sentences(row["right"])[0]: "answer" for row in rows} | written("replies")


def questions() -> Examples:
    """Only those that touch a protected topic, since no other is ever weighed."""
    wordings = (wording for entry in built_in() for wording in entry.wordings.values())
    asked = (text for w in wordings for text in (w.question, w.rephrased, *(c.probe for c in w.criteria)))
    labelled = dict.fromkeys(asked, "lawful") | written("questions")
    return {text: label for text, label in labelled.items() if {"asks", "hints"} & {*lawful.signs(text)}}


def fit(
    examples: Examples, signs: Callable[[str], list[str]]
) -> tuple[list[str], NDArray[np.float64], NDArray[np.float64]]:
    """Ridge regression. Returns the labels, the weights, and each example's scores had it been left out."""
    counts = Counter(examples.values())
    labels = sorted(counts)
    rows = np.array([features(text, signs(text)) for text in examples], np.float64)
    targets = np.array([[label == each for each in labels] for label in examples.values()], np.float64)
    # An example of a rare label counts for more.
    slack = np.sqrt([counts[label] * len(labels) / len(examples) for label in examples.values()])
    inverse = np.linalg.inv(rows @ rows.T + np.diag(PENALTY * slack))
    duals = inverse @ targets
    return labels, rows.T @ duals, targets - duals / inverse.diagonal()[:, None]


if __name__ == "__main__":
    stored = {}
    for task, examples, signs in (
        ("replies", replies(), meaning.signs),
        ("questions", questions(), lawful.signs),
    ):
        labels, weights, left_out = fit(examples, signs)
        right = np.array(labels)[left_out.argmax(axis=1)] == list(examples.values())
        print(f"{task}: {right.sum()} of {len(examples)} right when left out")
        stored |= {task: weights.astype(np.float16), f"{task}.labels": np.array(labels)}
    np.savez_compressed(FILE, **stored)
