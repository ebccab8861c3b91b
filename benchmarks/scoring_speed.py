"""The embedded judge's wait and memory, and its speed beside the same models run plainly.

    python -m benchmarks.scoring_speed turn|grade [--answers N]

Run it on an idle machine. On a busy one, only the CPU times mean anything.
"""

import argparse
import resource
import time
from collections.abc import Callable
from functools import cache, partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.scoring import scores
from benchmarks.scoring_sets import written_answers, written_stories
from interviewer.agents.answer_evaluator import evidence
from interviewer.agents.answer_evaluator.assess import assess, grade_of
from interviewer.agents.answer_evaluator.embedded import EmbeddedJudge, warm
from interviewer.models import download, encoder, entailment
from interviewer.models.network import Network
from interviewer.privacy.mask import Mask
from interviewer.state_contract import Language

WORDS = 120


def timed(work: Callable[[], object]) -> tuple[float, float, object]:
    wall, cpu = time.perf_counter(), time.process_time()
    result = work()
    return time.perf_counter() - wall, time.process_time() - cpu, result


def turn(answers: int) -> None:
    for language in Language:
        wall, cpu, _ = timed(partial(warm, language))
        print(f"{language}: loading {wall:.1f} s, {cpu:.1f} s CPU")
        stories = [s for s in written_stories() if s.question.language is language and s.kind == "strong"][
            ::2
        ]
        questions = [c.question for c in written_answers() if c.question.language is language][::17]
        times = []
        for n in range(answers):
            # A different last word in each sentence keeps every answer out of the caches.
            told = " ".join(each.answer for each in (stories * 2)[n % len(stories) :]).replace(".", f" {n}.")
            question = (stories[n % len(stories)].question, questions[n % len(questions)])[n % 2]
            said = [" ".join(told.split()[:WORDS])]
            times.append(timed(partial(assess, question, said, EmbeddedJudge(), Mask()))[:2])
        wall, cpu = np.quantile(times, 0.95, axis=0)
        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        print(f"{language}: p95 {wall:.2f} s, {cpu:.2f} s CPU; peak memory so far {peak:.0f} MB")


def grade(answers: int) -> None:
    """The plain run has the same graphs in full precision, and reads every text anew, one at a time."""
    from interviewer.models.architectures import convert
    from interviewer.models.onnx_graph import FullPrecisionGraph

    cases = [
        case for case in written_answers() if case.held_out and case.kind in ("good", "partial", "wrong")
    ]
    cases = [case for case in cases if case.question.language is Language.EN][:answers]
    warm()
    *ours, found = timed(partial(scores, cases))
    with TemporaryDirectory() as folder:
        download.user_cache_path = lambda name: Path(folder)
        full = cache(
            lambda model: Network(download.prepared(model, partial(convert, kind=FullPrecisionGraph)))
        )
        vectors = encoder.Encoder(encoder.SMALL.name, 384, partial(full, encoder.SMALL))
        reader = entailment.Entailment(partial(full, entailment.ENGLISH))
        vectors.embed(["Ready."]), reader.read([("Ready.", "Ready.")])
        vectors._encoded, reader._remembered = vectors._encode, reader._run
        encoder.on_all_cores = entailment.on_all_cores = lambda work, items: list(map(work, items))
        evidence.encoder, evidence.entailment = lambda model: vectors, lambda model: reader
        *plain, exact = timed(lambda: [scores([case])[0] for case in cases])
    same = sum(grade_of(one) is grade_of(other) for one, other in zip(found, exact, strict=True))
    print(f"{plain[0] / ours[0]:.1f} times as fast, on {plain[1] / ours[1]:.1f} times less CPU time")
    print(f"{ours[1] / len(cases):.2f} s CPU an answer; same grade on {same} of {len(cases)}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("check", choices=["turn", "grade"])
    parser.add_argument("--answers", type=int, default=32)
    arguments = parser.parse_args()
    {"turn": turn, "grade": grade}[arguments.check](arguments.answers)
