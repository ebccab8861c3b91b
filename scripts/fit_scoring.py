"""Fits the embedded judge's weights and thresholds, and writes interviewer/data/scoring_weights.npz.

    python -m scripts.fit_scoring ANSWERS_FOLDER --runs runs.db

It reads semeval.jsonl, saf.jsonl, benchmarks/scoring_data and the bank's frozen answers, and leaves out every
held-out question. It never reads Mohler's answers.
"""

import argparse
import itertools
import re
import zlib
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from benchmarks.scoring_sets import (
    GOOD_STORIES,
    LABELLED_STORIES,
    SAF_EACH,
    SEMEVAL_EACH,
    Case,
    Story,
    bank_answers,
    graded_answers,
    judged,
    remember_runs,
    written_answers,
    written_stories,
)
from interviewer.agents.answer_evaluator import credit, relevance, story, weights
from interviewer.agents.answer_evaluator.evidence import MEASURES, Evidence, passage, weigh
from interviewer.agents.answer_evaluator.readers import MULTILINGUAL, READERS, Reader, reader_of
from interviewer.agents.answer_evaluator.usable import usable
from interviewer.models.entailment import WIDTH
from interviewer.text.sentences import split_speech

FOLDS = 4
# Penalties on standardised features: light on the few named measures, heavy on a model's many outputs.
NAMED, MANY = 2.0, 500.0
# The multilingual model's outputs carry over less well to new questions.
MANY_MULTILINGUAL = 1500.0
# A public answer has one label for all its criteria, so it counts for less than a written one.
PUBLIC_WEIGHT = 0.5
# For each of MEASURES: likeness and entailment never count against an answer, and denial never for it.
SAID = (1, 1, 1, 1, 1, -1, 0, 1, -1, 1, -1, 1)
OPPOSED = (0, 0, 0, -1, -1, 1, 0, -1, 1, -1, 1, -1)


@dataclass(frozen=True)
class Row:
    case: Case
    number: int
    evidence: Evidence


@dataclass(frozen=True)
class Head:
    """`unseen` has, for each fold, the weights of a fit that left that fold out."""

    weights: np.ndarray
    unseen: list[np.ndarray]
    features: str

    def odds(self, row: Row) -> float:
        """From a fit that never saw the row's question."""
        return np.append(getattr(row.evidence, self.features), 1) @ self.unseen[fold_of(row.case)]


def fold_of(case: Case) -> int:
    """The two wordings of a story's question share a competency, and so a fold."""
    return zlib.crc32((case.question.competency or case.question.text).encode()) % FOLDS


def rows_of(cases: Sequence[Case]) -> list[Row]:
    places, passages = [], []
    for case in cases:
        for number, criterion in enumerate(() if case.held_out else case.question.criteria, 1):
            point = (
                story.point_of(criterion.text, case.question) if isinstance(case, Story) else criterion.text
            )
            if point and (sentences := usable(point, case.question, judged(case))):
                places.append((case, number))
                passages.append(passage(point, case.question.text, sentences))
    return [Row(*place, evidence) for place, evidence in zip(places, weigh(passages), strict=True)]


def logistic(
    x: np.ndarray, y: np.ndarray, weight: np.ndarray, penalty: np.ndarray, signs: Sequence[int] = ()
) -> np.ndarray:
    """Ridge logistic regression. The weights apply to `x` as it is given.

    `signs` says which way the first weights may point.
    """
    mean, spread = x.mean(axis=0), x.std(axis=0) + 1e-6
    # With the penalty folded into the scale, the search needs far fewer steps.
    spread = spread * np.sqrt(penalty)
    z = np.column_stack([(x - mean) / spread, np.ones(len(x))]).astype(np.float32)

    def loss(found: np.ndarray) -> tuple[float, np.ndarray]:
        odds, held = (z @ found.astype(np.float32)).astype(float), np.append(found[:-1], 0)
        slope = (weight * (expit(odds) - y)).astype(np.float32) @ z
        return weight @ (np.logaddexp(0, odds) - y * odds) + held @ held / 2, slope + held

    bounds = [(0 if sign > 0 else None, 0 if sign < 0 else None) for sign in signs]
    bounds += [(None, None)] * (z.shape[1] - len(signs))
    found = minimize(loss, np.zeros(z.shape[1]), jac=True, bounds=bounds, options={"ftol": 1e-7}).x
    return np.append(found[:-1] / spread, found[-1] - found[:-1] @ (mean / spread))


def fit_head(labelled: list[tuple[Row, float]], signs: Sequence[int], features: str = "features") -> Head:
    """Public answers are marked more or less strictly than criteria are, so they get their own intercept."""
    rows = [row for row, _ in labelled]
    public = np.array([bool(row.case.question.source) for row in rows])
    x = np.column_stack([public, [getattr(row.evidence, features) for row in rows]])
    y, folds = np.array([label for _, label in labelled]), np.array([fold_of(row.case) for row in rows])
    shares = np.array([PUBLIC_WEIGHT / len(row.case.question.criteria) for row in rows])
    weight = np.where(public, shares, 1.0)
    many = MANY_MULTILINGUAL if rows[0].evidence.reader == MULTILINGUAL else MANY
    penalty = np.where(np.arange(x.shape[1]) <= len(MEASURES), NAMED, many)
    *unseen, whole = (
        logistic(x[folds != n], y[folds != n], weight[folds != n], penalty, (0, *signs))[1:]
        for n in range(FOLDS + 1)
    )
    return Head(whole, unseen, features)


def by_case(rows: list[Row]) -> list[tuple[Case, list[Row]]]:
    return [(case, list(group)) for case, group in itertools.groupby(rows, lambda row: row.case)]


def fit_ramp(rows: list[Row], said: Head, opposed: Head) -> np.ndarray:
    """Where credit begins and where it is full: the pair that misses the gaming check's limits least."""
    answers = [
        (case, np.array([-99 if opposed.odds(r) > max(said.odds(r), 0) else said.odds(r) for r in group]))
        for case, group in by_case(rows)
    ]

    def miss(ramp: tuple[float, float]) -> float:
        total = 0.0
        for case, odds in answers:
            score = np.interp(odds, ramp, [0, 1]).sum() / len(case.question.criteria)
            right = len(case.met) / len(case.question.criteria)
            failed = score < 0.7 if right == 1 else score == 0 if case.met else score >= 0.4
            total += failed + 2 * (score - right) ** 2
        return total

    return np.array(
        min(((low, low + width) for low in np.arange(-4, 1, 0.25) for width in (1.5, 2, 3)), key=miss)
    )


def fit_coverage(sets: list[list[Row]], said: Head, empty: list[Row]) -> dict[str, np.ndarray]:
    """Least squares on people's marks, centred in each set. Credit begins above answers that say nothing."""

    def means(rows: list[Row]) -> tuple[np.ndarray, np.ndarray]:
        answers = by_case(rows)
        x = [
            np.mean([credit.coverage(r.evidence, said.odds(r), case.question) for r in group], axis=0)
            for case, group in answers
        ]
        return np.array(x), np.array([case.human for case, _ in answers])

    marked = [means(rows) for rows in sets]
    x = np.vstack([(x - x.mean(axis=0)) / np.sqrt(len(y)) for x, y in marked])
    y = np.concatenate([(y - y.mean()) / y.std() / np.sqrt(len(y)) for _, y in marked])
    slopes = np.linalg.solve(x.T @ x + 0.05 * np.diag(x.var(axis=0) * len(x)), x.T @ y)
    right = np.concatenate([x[y == 1] @ slopes for x, y in marked])
    ramp = np.median(means(empty)[0] @ slopes), np.quantile(right, 0.6)
    return {"coverage": np.append(slopes, 0), "ramp.coverage": np.array(ramp)}


def fit_criteria(folder: Path) -> dict[str, np.ndarray]:
    written = rows_of([case for case in written_answers() if case.kind != "keywords"])
    stories = rows_of([each for each in written_stories() if each.kind not in ("claim", "empty")])
    bank = rows_of(bank_answers())
    semeval = rows_of(graded_answers(folder / "semeval.jsonl", SEMEVAL_EACH))
    saf = rows_of(graded_answers(folder / "saf.jsonl", SAF_EACH))
    found = {}
    for reader in READERS:
        own, told, banked, science, networks = (
            [row for row in rows if row.evidence.reader == reader]
            for rows in (written, stories, bank, semeval, saf)
        )
        met = [(row, row.number in row.case.met) for row in (*own, *told)]
        met += [(row, row.case.human) for row in science]
        said = fit_head(met + [(row, bool(row.case.met)) for row in banked], SAID)
        against = [
            (r, r.case.kind in ("negated", "reversed")) for r in (*own, *told) if r.case.kind != "wrong"
        ]
        against += [(row, row.case.kind == "contradictory") for row in science]
        against += [(row, False) for row in networks if row.case.human == 1]
        against += [(row, False) for row in banked if row.case.met]
        opposed = fit_head(against, OPPOSED)
        found[f"said.{reader.name}"], found[f"opposed.{reader.name}"] = said.weights, opposed.weights
        found[f"ramp.{reader.name}"] = fit_ramp(own + banked, said, opposed)
        if science:
            # The earlier layer helps with short criteria, and not with people's marks against a reference.
            marked = fit_head(met + [(row, row.case.human) for row in networks], SAID, "strict_features")
            found["marked"] = marked.weights
            empty = [row for row in own if row.case.kind in ("vague", "wrong")]
            found |= fit_coverage([science, networks], marked, empty)
    return found


def roughened(sentence: str) -> str:
    """The sentence without tenses, articles, particles and polish, so that a story is not marked on them."""
    sentence = re.sub(r"\b(?:the|an?|was|were|had)\b ?|(?<=\w{3})ed\b|[.,]", "", sentence.lower())
    return re.sub(r"(?<=[가-힣]{2})[을를이가은는](?= )", "", sentence).replace("습니다", "어요")


def labelled_sentences(told: Story) -> list[tuple[str, str]]:
    """Each with the letters of the aspects that it shows."""
    if told.kind in LABELLED_STORIES:
        # Speech runs the parts together.
        pairs = itertools.pairwise(told.parts)
        parts = [
            *told.parts,
            *((a + b, f"{first.rstrip('.')} {second}") for (a, first), (b, second) in pairs),
        ]
        parts += [("".join(letters for letters, _ in told.parts), told.answer)] * (told.kind == "plain")
    else:
        parts = [("-", sentence) for _, text in told.parts for sentence in split_speech(text)]
    return parts + [(letters, roughened(text)) for letters, text in parts if roughened(text) != text.lower()]


def fit_stories() -> dict[str, np.ndarray]:
    """Both readers learn from both languages, which their encoders place side by side."""
    groups = [
        (each.question, labelled_sentences(each))
        for each in written_stories()
        if not each.held_out and not each.question.topic and each.kind not in ("other_subject", "brief")
    ]
    no_story = {
        case.answer: case.question
        for case in written_answers()
        if not case.held_out and case.kind in ("vague", "boast")
    }
    groups += [(question, [("-", answer)]) for answer, question in no_story.items()]
    found = {}
    for reader in READERS:
        x = np.vstack(
            [
                story.sentence_features([text for _, text in parts], question, reader)
                for question, parts in groups
            ]
        )
        penalty = np.where(np.arange(x.shape[1]) < len(story.SIGNS) + 2, NAMED, MANY)
        for part, letter in zip(story.PARTS, "SARL", strict=True):
            y = np.array([letter in letters for _, parts in groups for letters, _ in parts])
            found[f"{part}.{reader.name}"] = logistic(x, y, np.where(y, 2.0, 1.0), penalty)
    return found


def fit_whole(reader: Reader) -> dict[str, np.ndarray]:
    """Relevance, and whether a story tells of a real incident."""
    stories = [
        each
        for each in written_stories()
        if not each.held_out and judged(each) and reader_of([each.question.text, each.answer]) == reader
    ]

    def read(each: Story) -> relevance.Reading:
        return relevance.read_whole(each.question, relevance.stretches(each.question, judged(each))[:1])[0]

    with ThreadPoolExecutor(3) as pool:
        readings = dict(zip(stories, pool.map(read, stories), strict=True))

    def fit(labelled: list[tuple[np.ndarray, bool]]) -> np.ndarray:
        x, y = map(np.array, zip(*labelled, strict=True))
        penalty = np.where(np.arange(x.shape[1]) < x.shape[1] - WIDTH, NAMED, MANY / 2)
        return logistic(x, y, np.where(y, 0.5 / y.mean(), 0.5 / (1 - y.mean())), penalty)

    real = [each for each in stories if each.kind in (*GOOD_STORIES, "beside", "other_subject")]
    stretches = [readings[each].stretch for each in real]
    centres = np.mean([[each.subject, each.told.mean(axis=0)] for each in stretches], axis=0)
    about = [(readings[each].relevance_features(centres), each.kind != "other_subject") for each in real]
    # A story on another subject would teach that whatever is off the subject is real.
    incident = [(readings[s].incident_features, s in real) for s in stories if s.kind != "other_subject"]
    found = {"centres": centres, "relevance": fit(about), "incident": fit(incident)}
    return {f"{name}.{reader.name}": each for name, each in found.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("answers", type=Path)
    parser.add_argument("--runs", type=Path, help="a file that keeps the models' outputs between runs")
    arguments = parser.parse_args()
    if arguments.runs:
        remember_runs(arguments.runs)
    found = fit_criteria(arguments.answers) | fit_stories()
    for reader in READERS:
        found |= fit_whole(reader)
    np.savez_compressed(weights.FILE, **{name: each.astype(np.float32) for name, each in found.items()})


if __name__ == "__main__":
    main()
