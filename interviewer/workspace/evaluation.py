"""Scores transcripts on the graph that runs live interviews, and ranks them."""

import hashlib
import re
import time
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING

from interviewer.errors import NotFoundError
from interviewer.reports import REPORT_FORMATS
from interviewer.reports.files import format_of
from interviewer.state_contract import Kit, RankingRow, Standing
from interviewer.store.batches import Item
from interviewer.store.rows import InterviewRow, Status

from .admission import admit_transcript
from .driver import advance
from .gathering import Found
from .interview import Interview
from .parts import Parts
from .pool import ITEM_FAULTS, Progress, cause_of, in_order
from .ranking import rank
from .results import Ranking, Report
from .spending import Spent

if TYPE_CHECKING:
    import pandas as pd

FORMATS = (".pdf", ".json")
RANKING_FILE = "ranking.csv"
_LONGEST_STEM_BYTES = 200


class Reports(Mapping[str, Report]):
    """Reports by candidate. Each is loaded when it is asked for, so a batch of any size fits in memory."""

    def __init__(self, parts: Parts, interviews: Mapping[str, str]) -> None:
        self._parts, self._interviews = parts, interviews

    def __getitem__(self, name: str) -> Report:
        return Interview(self._parts, self._interviews[name]).report().replace(candidate=name)

    def __contains__(self, name: object) -> bool:
        return name in self._interviews

    def __iter__(self) -> Iterator[str]:
        return iter(self._interviews)

    def __len__(self) -> int:
        return len(self._interviews)


class Evaluated:
    """The ranking of a batch's transcripts, with a `failed` row for each bad one, and their reports."""

    def __init__(self, parts: Parts, job_id: str, items: Iterable[Item], usage: Spent) -> None:
        rows, failed = list[InterviewRow](), list[RankingRow]()
        for item in items:
            if item.error:
                failed.append(RankingRow(candidate=item.name, standing=Standing.FAILED, error=item.error))
            else:
                # A candidate who was erased meanwhile is simply gone.
                found = parts.interviews.find(id=item.interview_id)
                rows += (row.replace(candidate=item.name) for row in found)
        ranking = rank(rows, {version.version: version.kit for version in parts.jobs.kits(job_id)})
        self.ranking: Ranking = ranking.replace(rows=(*ranking.rows, *failed))
        self.reports = Reports(parts, {row.candidate: row.interview_id for row in ranking.rows})
        self.usage = usage

    def to_dataframe(self) -> pd.DataFrame:
        return self.ranking.to_dataframe()

    def save(
        self, folder: str | Path, formats: Sequence[str] = FORMATS, *, progress: Progress | None = None
    ) -> Path:
        """Write `ranking.csv`, and each candidate's report in each of `formats`."""
        suffixes, stems = report_formats(formats), _Unique()
        self.ranking.save(Path(folder) / RANKING_FILE)
        for done, name in enumerate(sorted(self.reports), 1):
            report, stem = self.reports[name], stems(_file_stem(name))
            for suffix in suffixes:
                report.save(Path(folder) / f"{stem}{suffix}")
            if progress:
                progress(done, len(self.reports))
        return Path(folder).expanduser()


def report_formats(formats: Sequence[str]) -> list[str]:
    listed = [formats] if isinstance(formats, str) else formats
    return [format_of(suffix, REPORT_FORMATS, "a report") for suffix in listed]


def admit_all(parts: Parts, job_id: str, gathered: Iterable[Found]) -> list[Item]:
    """Enter each transcript for the job, unless it has been entered under that name before."""
    items, names, copies = list[Item](), _Unique(), Counter[str]()
    for number, found in enumerate(gathered, 1):
        item = Item(number=number, name=names(found.name), error=found.error)
        if found.transcript:
            said = found.transcript.model_dump_json(include={"candidate", "passages"})
            digest = hashlib.sha256(f"{job_id}\n{found.name}\n{said}".encode()).hexdigest()
            copies[digest] += 1
            key = f"{digest}-{copies[digest]}"
            with parts.database.lock(f"{job_id}-admission"):
                known = [row.id for row in parts.interviews.find(batch_key=key)]
                entered = (
                    known[0] if known else admit_transcript(parts, job_id, found.transcript, item.name, key)
                )
            item = item.replace(interview_id=entered)
        items.append(item)
    return items


def evaluate_all(
    parts: Parts, job_id: str, gathered: Iterable[Found], progress: Progress | None, concurrency: int
) -> Evaluated:
    started, kit = time.monotonic(), parts.jobs.kit(job_id).kit
    waiting, items = admit_all(parts, job_id, gathered), list[Item]()
    for item in in_order(lambda item: score(parts, item, kit), waiting, concurrency):
        items.append(item)
        if progress:
            progress(len(items), len(waiting))
    # Last, so that a model which was failing has had time to come back.
    items = list(in_order(lambda item: score(parts, item, kit, align=True), items, concurrency))
    usage = sum((Spent(**item.spent or {}) for item in items), Spent(seconds=time.monotonic() - started))
    return Evaluated(parts, job_id, items, usage)


def score(parts: Parts, item: Item, kit: Kit, *, align: bool = False) -> Item:
    """Finish the item's interview. `align` then rescores what an older kit or another judge scored."""
    if item.error or not item.interview_id:
        return item
    before = len(parts.books.calls(interview_id=item.interview_id))
    try:
        row = _finished(parts, item.interview_id, kit)
        if align and row.summary:
            newest = parts.jobs.kit(row.job_id, max(kit.version, row.summary.kit_version)).kit
            if row.judges != {parts.judge_name} or row.summary.kit_version < kit.version:
                Interview(parts, row.id).rescore(newest)
    except NotFoundError:
        return item
    except ITEM_FAULTS as fault:
        item = item.replace(error=cause_of(fault))
    made = [each.call for each in parts.books.calls(interview_id=item.interview_id)[before:]]
    return item.replace(spent=(Spent(**item.spent or {}) + Spent.on(made)).model_dump())


def _finished(parts: Parts, interview_id: str, kit: Kit) -> InterviewRow:
    store = parts.interviews
    with parts.database.lock(interview_id):
        if _placed_on_other_questions(parts, interview_id, kit):
            store.save(
                store.get(interview_id), {}, None, status=Status.INVITED, judge="", turn=None, taken=()
            )
        while (row := store.get(interview_id)).status is not Status.FINISHED:
            advance(parts, row, kit_version=kit.version)
    return row


def _placed_on_other_questions(parts: Parts, interview_id: str, kit: Kit) -> bool:
    """Such a transcript is matched to the kit afresh, unless staff have scored its questions."""
    values, _ = parts.interviews.checkpoint(interview_id)
    if (old := values.get("position")) is None or old.version >= kit.version:
        return False
    before, now = ({q.text for q in (*each.questions, *each.must_haves)} for each in (old, kit))
    return before != now and not (values.get("overrides") or parts.interviews.ratings(id=interview_id))


class _Unique:
    """Numbers a name that was given before, in any letter case, since some file systems ignore it."""

    def __init__(self) -> None:
        self._given = Counter[str]()

    def __call__(self, name: str) -> str:
        unique = name
        while self._given[unique.casefold()]:
            self._given[name.casefold()] += 1
            unique = f"{name}-{self._given[name.casefold()]}"
        self._given[unique.casefold()] += 1
        return unique


def _file_stem(name: str) -> str:
    """A name from a table's cell must not choose the folder, nor a name that a file system refuses."""
    plain = re.sub(r'[\\/:*?"<>|\x00-\x1f]|^[.~]', "_", name)
    return plain.encode()[:_LONGEST_STEM_BYTES].decode(errors="ignore")
