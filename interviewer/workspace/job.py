"""A job: its posting, the versions of its kit, its documents and its interviews."""

from pathlib import Path

from interviewer.agents.answer_evaluator.agent import judge
from interviewer.documents import Source
from interviewer.documents.kits import kit_to_yaml
from interviewer.documents.tables import Records
from interviewer.errors import InputError
from interviewer.reports import save
from interviewer.state_contract import Evaluation, Kit, Language, Question
from interviewer.store.books import Action
from interviewer.store.jobs import KitRow
from interviewer.store.rows import InterviewRow, Status

from .admission import Readable, read
from .conversation import storable
from .driver import settled
from .insights import Insights, insights
from .interview import Interview
from .kits import admit_kit
from .parts import Parts
from .pool import Progress
from .ranking import rank
from .results import Ranking
from .unmatched import Unmatched, assign_all, unmatched
from .usage import StepUsage, by_step

POSTING = "posting"


class Job:
    def __init__(self, parts: Parts, job: Job | str) -> None:
        row = parts.jobs.get(job if isinstance(job, str) else job.id)
        self.id: str = row.id
        self._parts, self.posting, self.practice = parts, row.posting, row.practice
        self.created_at = row.created_at

    def __repr__(self) -> str:
        return f"Job({self.id!r}, {self.title!r})"

    @property
    def title(self) -> str:
        return self._parts.jobs.get(self.id).title

    @property
    def language(self) -> Language:
        return self.kit.language

    @property
    def kit(self) -> Kit:
        """The latest version."""
        return self._parts.jobs.kit(self.id).kit

    @property
    def versions(self) -> list[KitRow]:
        return self._parts.jobs.kits(self.id)

    @property
    def approved(self) -> bool:
        """Whether staff approved the latest version."""
        return self._parts.jobs.kit(self.id).approved_by is not None

    @property
    def documents(self) -> list[str]:
        """The names of the company documents that the host answers from, besides the posting."""
        return [name for name in self._parts.company(self.id).names() if name != POSTING]

    def update_kit(self, kit: Kit | Source) -> Kit:
        """Store an edited kit, or its YAML file, as the next version. An unchanged one stays as it is."""
        earlier = [version.kit for version in self.versions]
        edited = admit_kit(self._parts, kit, earlier, practice=self.practice)
        if edited.replace(version=earlier[-1].version) == earlier[-1]:
            return earlier[-1]
        return self._parts.jobs.add_kit(self.id, edited)

    def kit_yaml(self) -> str:
        return kit_to_yaml(self.kit)

    def export_kit(self, path: str | Path) -> Path:
        return save(self.kit_yaml().encode(), path)

    def approve(self, *, version: int | None = None, by: str | None = None) -> None:
        """Approve a version of the kit, by default the latest, for invites and for similar postings."""
        approved = self._parts.jobs.kit(self.id, version).version
        self._parts.jobs.approve(self.id, approved, self._parts.note(Action.APPROVED, self.id, by))

    def try_answer(self, question: Question | str, answer: str) -> Evaluation:
        """Judge an answer to a question, or to the kit's question with that id. Nothing is stored."""
        if isinstance(question, str):
            known = {each.id: each for each in (*self.kit.must_haves, *self.kit.questions)}
            if question not in known:
                raise InputError(f"The kit has no question {question!r}. It has {', '.join(known)}.")
            question = known[question]
        self._parts.verify()
        with self._parts.context(job_id=self.id) as context:
            return judge(question, [storable(answer)], context)

    def add_document(self, document: Readable) -> None:
        """Add a company document, in place of any with the same name."""
        found = read(document)
        self._parts.company(self.id).add(found.name, found.text)

    def remove_document(self, name: str) -> None:
        self._parts.company(self.id).remove(name)

    def interviews(self) -> list[InterviewRow]:
        return self._parts.interviews.find(job_id=self.id)

    def ranking(self) -> Ranking:
        """Every finished interview. Only those on the same kit and judge get a rank."""
        rows = [
            settled(self._parts, row.id, report=True) if row.status is Status.CLOSING else row
            for row in self.interviews()
        ]
        return rank(rows, {version.version: version.kit for version in self.versions})

    def unmatched(self) -> list[Unmatched]:
        """Each wording that people asked and that is not scored as a kit question, with a likely one."""
        return unmatched(self._parts, self.id)

    def assign(self, table: Source | Records, *, by: str | None = None) -> int:
        """Judge every answer to a row's `asked` as the answer to its `kit_id`. Returns how many."""
        return assign_all(self._parts, self.id, table, by)

    def insights(self) -> Insights:
        """How the latest kit's questions perform, how far candidates get, and how far reviewers agree."""
        return insights(self._parts, self.id)

    def usage_by_step(self, interview_id: str | None = None) -> tuple[StepUsage, ...]:
        """The chat calls alone, which are much quicker to add up than `Workspace.usage`."""
        return by_step(self._parts.books.calls(job_id=self.id, interview_id=interview_id))

    def rescore(self, *, by: str | None = None, progress: Progress | None = None) -> int:
        """Bring finished interviews to the latest kit and this workspace's judge. Returns how many."""
        kit, judges = self.kit, {self._parts.judge_name}
        stale = [
            row
            for row in self.interviews()
            if row.summary and (row.summary.kit_version != kit.version or row.judges != judges)
        ]
        for done, row in enumerate(stale, 1):
            Interview(self._parts, row.id).rescore(kit, by=by)
            if progress:
                progress(done, len(stale))
        return len(stale)
