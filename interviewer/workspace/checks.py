"""The workspace's checks of its own quality."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from interviewer.errors import InputError, ModelError
from interviewer.quality.fairness import Audit, audit
from interviewer.quality.impact import Impact, impact_ratios
from interviewer.state_contract import Language

from .admission import Readable, read
from .agreement import (
    Agreement,
    answer_rows,
    refuse_errors,
    to_grade,
    with_overrides,
    with_table,
)
from .grades import Grades
from .grading import Rows
from .groups import group_records
from .job import Job
from .parts import Parts
from .pool import Progress
from .settings import EMBEDDED, load_settings
from .usage import Usage, usage_of

if TYPE_CHECKING:
    from interviewer.models.doctor import Check

    from .trials import Comparison, Scenarios


class Checks:
    _parts: Parts
    grade: Callable[..., Grades]

    def calibrate(
        self,
        rows: Rows | None = None,
        *,
        scale: tuple[float, float] = (0, 1),
        job: Job | str | None = None,
        progress: Progress | None = None,
    ) -> Agreement:
        """Compare the judge with people: with the `human` column of rows to grade, whose scores run over
        `scale`, or else with the overrides in the workspace or in one job.
        """
        if rows is None:
            return with_overrides(self._parts, self._job_id(job))
        if job is not None:
            raise InputError("Calibration takes a table, or a job's overrides, but not both.")
        grade = partial(self.grade, progress=progress)
        return with_table(answer_rows(rows, "human"), scale, self._parts.judge_name, grade)

    def audit(self, rows: Rows | None = None, *, progress: Progress | None = None) -> Audit:
        """Grade these rows, or built-in ones, with names, gender words, ages and schools swapped."""
        judge = self._parts.judge_name

        def scores(versions: list[dict[str, Any]]) -> list[float | None]:
            grades = self.grade(versions, progress=progress, remember=False)
            refuse_errors(grades)
            if failed := sum(graded.by_fallback(judge) for graded in grades):
                raise ModelError(
                    f"{judge} failed on {failed} of {len(grades)} answers, so its scores cannot be "
                    "compared. Run `interviewer doctor`."
                )
            return [graded.score for graded in grades]

        found = audit(None if rows is None else map(to_grade, answer_rows(rows)), scores)
        if found.unassessed == found.comparisons:
            raise InputError("No answer could be scored, so the audit shows nothing; give the rows criteria.")
        return found

    def impact(self, groups: Rows, *, job: Job | str | None = None) -> Impact:
        """Scoring rates and impact ratios. A row has `sex` or `race` or both, and `score`; or, with a job,
        a `candidate` to look up in its ranking.
        """
        return impact_ratios(group_records(groups, None if job is None else Job(self._parts, job)))

    def usage(self, job: Job | str | None = None, interview: str | None = None) -> Usage:
        """Time, tokens, failures and cost, by step and by interview."""
        job_id = self._job_id(job)
        if interview is not None and job_id not in (self._parts.interviews.get(interview).job_id, None):
            raise InputError(f"Interview {interview} belongs to another job. Name the interview alone.")
        return usage_of(self._parts, job_id, interview)

    def doctor(self) -> tuple[Check, ...]:
        """What each named chat model can do. Only made-up text is sent."""
        from interviewer.models.doctor import diagnose

        return diagnose(self._parts.settings.chat) if self._parts.settings.chat else ()

    def scenarios(
        self,
        job: Job | Readable | None = None,
        *,
        language: Language | str | None = None,
        judge: str | None = None,
        progress: Progress | None = None,
    ) -> Scenarios:
        """Play simulated candidates on a job's kit, on a posting or on the sample job, and check the floor.
        `judge` rates the questions, and is by default the chat model. Nothing is stored in this workspace.
        """
        from .trials import run_scenarios, subject_of

        chat = self._parts.settings.chat
        if judge and not chat:
            raise InputError("A judge rates a chat model's interviews; name the model too.")
        return run_scenarios(subject_of(self._given(job), language), chat, judge, progress)

    def compare(
        self,
        models: Sequence[str],
        rows: Rows | None = None,
        *,
        scale: tuple[float, float] = (0, 1),
        job: Job | Readable | None = None,
        language: Language | str | None = None,
        judge: str | None = None,
        base_url: str | None = None,
        progress: Progress | None = None,
    ) -> Comparison:
        """Give each model, or "embedded", the same scenarios and the same rows, which are as for `calibrate`.
        `judge` rates the questions, and is by default the workspace's model or else the first chat model.
        `base_url` is for a workspace that has no model, and so no server.
        """
        from .trials import run_comparison, subject_of

        names = list(dict.fromkeys(filter(None, map(str.strip, [] if isinstance(models, str) else models))))
        if len(names) < 2:
            raise InputError(f"Name two or more different models to compare; one may be {EMBEDDED!r}.")
        chat = self._parts.settings.chat
        if chat is None:
            first = next(name for name in names if name != EMBEDDED)
            chat = load_settings(self._parts.folder, {"model": first, "base_url": base_url}).chat
        assert chat is not None
        return run_comparison(
            names,
            chat,
            subject_of(self._given(job), language),
            (answer_rows(rows, "human"), scale) if rows is not None else None,
            judge,
            progress,
        )

    def _given(self, job: Job | Readable | None) -> Job | Readable | None:
        return (
            self.existing_job(job) if isinstance(job, str | Path) and "\n" not in str(job) else None
        ) or job

    def existing_job(self, job: str | Path) -> Job | None:
        """The job with this id, or the newest for the posting in this file. None is added."""
        rows = self._parts.jobs.all()
        found = [row for row in rows if row.id == job]
        if not found and Path(job).is_file():
            posting = read(job).text
            found = [row for row in rows if row.posting == posting and not row.practice]
        return Job(self._parts, found[0].id) if found else None

    def _job_id(self, job: Job | str | None) -> str | None:
        return None if job is None else Job(self._parts, job).id
