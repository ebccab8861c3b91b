"""What `benchmarks.features` times. A group prepares each case, then yields its name and the action to time.

Batches repeat a few answers, which the local judge has cached, and the long interview is judged by a fake
server that answers at once. So these figures are the work around the judge, and hold none of its time.
"""

import json
import subprocess
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from math import ceil
from pathlib import Path
from shutil import which

from benchmarks.features_inputs import FORMATS, own_questions, posting, resume, scan, sentences
from benchmarks.features_workspace import filled
from interviewer import RANKING_FORMATS, REPORT_FORMATS, Job, Language, Workspace, read_document
from interviewer.workspace.sample import Sample
from tests.fake_model import play
from tests.fake_server import MODEL, FakeServer
from tests.interviews import GOOD, HALF, POSTING, add_job, kit, say, sit
from tests.workspace.batching import JUDGING, all_met, dialogue, row

Cases = Iterator[tuple[str, Callable[[], object]]]


class Command:
    def __init__(self, *arguments: object) -> None:
        self._arguments = [sys.executable, "-m", "interviewer", *map(str, arguments)]

    def __call__(self) -> None:
        if (done := subprocess.run(self._arguments, capture_output=True, text=True, check=False)).returncode:
            raise SystemExit(f"{self._arguments[3]} failed: {done.stdout}{done.stderr}")


@dataclass(frozen=True)
class Bench:
    folder: Path
    sample: Path
    scale: float
    language: Language

    @property
    def home(self) -> Path:
        return self.folder / "home"

    def size(self, usual: int) -> int:
        return ceil(usual * self.scale)

    def file(self, name: str, content: str | bytes) -> Path:
        (path := self.folder / name).parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    def workspace(self) -> Workspace:
        return Workspace(self.home, "embedded")

    def command(self, *arguments: object) -> Command:
        return Command(*arguments, "--home", self.home)


def starting(bench: Bench) -> Cases:
    if bench.scale == 1:
        yield "`--help`", Command("--help")
        yield "open a workspace", bench.command("log")


def reading(bench: Bench) -> Cases:
    lines = resume(bench.size(2)).splitlines()
    for suffix, make in FORMATS.items():
        yield f"read 2 pages, {suffix}", partial(read_document, bench.file(f"cv.{suffix}", make(lines)))
    yield "read 2 pages, pdf", Command("read", bench.folder / "cv.pdf")
    # Twenty scanned pages would take as long as a quarter of everything else.
    if which("tesseract") and bench.scale == 1:
        yield "read 2 pages, scanned", partial(read_document, bench.file("scan.pdf", scan(2)))


def preparing(bench: Bench) -> Cases:
    language = bench.language
    with bench.workspace() as workspace:
        text = posting(bench.size(400), language)
        yield "make a kit, 400 words", partial(workspace.add_job, text)
        job = workspace.add_job(text)
        yield "make a kit, 400 words", bench.command("kit", "--job", bench.file("job.md", f"{text}\nApply."))
        handbook = "\n\n".join(sentences(bench.size(450), language))
        yield "add a company document, 1 page", partial(job.add_document, handbook)
        questions = bench.file("own.jsonl", own_questions(bench.size(20)))
        yield "add 20 own questions", partial(workspace.bank.add, questions)
        yield "search the bank, 20 own questions", partial(workspace.bank.search, "angry customer", language)


def talking(bench: Bench) -> Cases:
    sample = Sample.of(bench.language)
    with bench.workspace() as workspace:
        job = workspace.add_job(sample.posting, kit=sample.kit)
        job.update_kit(job.kit.replace(must_haves=()))
        given = resume(bench.size(2), bench.language)
        yield "start an interview, resume of 2 pages", partial(workspace.start_interview, job, given)
    with bench.workspace() as workspace:
        interview = workspace.interview(workspace.interviews()[0].id)
        said = " ".join(sentences(bench.size(120), bench.language))
        yield "reply, 120 words, judge included", partial(say, interview, said)


def lasting(bench: Bench) -> Cases:
    short, said = kit(turns=200), " ".join(sentences(120))
    rounds = ((number, each) for number in range(bench.size(3)) for each in short.questions)
    questions = [each.replace(id=f"{each.id}r{n}", text=f"Round {n}. {each.text}") for n, each in rounds]
    with FakeServer() as server, Workspace(bench.home, MODEL, base_url=server.url) as workspace:
        play(server).always(JUDGING, all_met)
        interview = workspace.start_interview(
            workspace.add_job(POSTING, kit=short.replace(questions=questions))
        )
        yield "a whole interview, 12 answers", partial(sit, interview, {each.id: said for each in questions})
        report = interview.report()
        for suffix in REPORT_FORMATS:
            yield f"its report, {suffix[1:]}", partial(report.render, suffix)
    yield "its report, pdf", bench.command("export", interview.id, "--out", bench.folder / "report.pdf")


def reviewing(bench: Bench) -> Cases:
    filled(bench.sample, bench.home, bench.size(100))
    with bench.workspace() as workspace:
        job = workspace.jobs()[0]
        first, *_, before_last, last = job.interviews()
        interview, among = workspace.interview(first.id), "100 candidates:"
        yield f"{among} list", bench.command("list")
        yield f"{among} ranking", job.ranking
        for suffix in RANKING_FORMATS:
            yield f"{among} ranking, {suffix[1:]}", partial(job.ranking().render, suffix)
        yield f"{among} ranking, xlsx", bench.command("export", job.id, "--out", bench.folder / "all.xlsx")
        yield f"{among} insights, first time", job.insights
        yield f"{among} insights, again", job.insights
        yield f"{among} near-copies", interview.near_copies
        yield f"{among} usage", workspace.usage
        yield f"{among} usage", bench.command("usage")
        yield f"{among} override", partial(interview.override, "q1", 0.5, reason="By phone.")
        yield f"{among} override", bench.command("override", first.id, "q2", 0.5, "--reason", "By phone.")
        yield f"{among} export one", partial(workspace.export_candidate, last.candidate_id)
        yield f"{among} erase one", partial(workspace.erase, last.candidate_id)
        yield f"{among} erase one", bench.command("erase", before_last.candidate_id)


def grading(bench: Bench) -> Cases:
    few = [row(key, given[key], human=human) for given, human in ((GOOD, 1), (HALF, 0.5)) for key in GOOD]
    rows = [few[number % len(few)] for number in range(bench.size(100))]
    table = bench.file("rows.jsonl", "\n".join(map(json.dumps, rows)))
    named = [row("q1", f"My manager Sarah agreed with me. {GOOD['q1']}")] * bench.size(10)
    yield "grade 100 answers", bench.command("grade", table, "--out", bench.folder / "grades.csv", "--fresh")
    with bench.workspace() as workspace:
        yield "grade 100 answers", partial(workspace.grade, table)
        yield "calibrate, 100 answers", partial(workspace.calibrate, table)
        yield "audit, 10 answers", partial(workspace.audit, named)


def evaluating(bench: Bench) -> Cases:
    def transcripts(usual: int) -> dict[str, str]:
        return {f"person-{n}": dialogue("Ada", GOOD) for n in range(bench.size(usual))}

    def reweigh(job: Job) -> None:
        job.update_kit(job.kit.replace(competencies=[c.replace(weight=50) for c in job.kit.competencies]))

    with bench.workspace() as workspace:
        job = add_job(workspace)
        yield "evaluate 100 transcripts", partial(workspace.evaluate, job, transcripts(100))
        reweigh(job)
        yield "rescore 100 on new weights", job.rescore
        for name, text in transcripts(10).items():
            bench.file(f"in/{name}.txt", text)
        arguments = "--job", add_job(workspace).id, bench.folder / "in", "--out", bench.folder / "out"
        yield "evaluate 10 transcripts, with reports", bench.command("evaluate", *arguments)


GROUPS = {
    group.__name__: group
    for group in (starting, reading, preparing, talking, lasting, reviewing, grading, evaluating)
}
