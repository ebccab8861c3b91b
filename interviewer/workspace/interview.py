"""One interview as staff see it: the conversation, its report, and what people make of it."""

import secrets
from collections.abc import Mapping
from datetime import timedelta

from interviewer.agents.answer_evaluator.rescoring import reassigned, rescored
from interviewer.agents.context import Context
from interviewer.agents.planner.matching import placings
from interviewer.agents.planner.progress import topics_covered
from interviewer.errors import InputError, TurnError
from interviewer.integrations import notion
from interviewer.knowledge.lawful import unlawful
from interviewer.state_contract import (
    Decision,
    Exchange,
    IntentKind,
    Kit,
    Language,
    Mode,
    Origin,
    Outcome,
    Override,
    Question,
    State,
    Step,
    Turn,
    evaluated,
)
from interviewer.store.books import Action
from interviewer.store.rows import InterviewRow, Status
from interviewer.store.tables import now

from .blind import without_identity
from .conversation import Conversation
from .copies import NearCopy, near_copies
from .driver import Values, revise, settled
from .feedback import Feedback
from .results import Report


class Interview(Conversation):
    """Methods that take `by` log that name; it defaults to the system's user."""

    @property
    def row(self) -> InterviewRow:
        """Who, which job, how far, and the report's main figures."""
        return self._row()

    @property
    def candidate_id(self) -> str:
        return self._row().candidate_id

    @property
    def resume(self) -> str:
        """The text that was read from the candidate's files."""
        return self._parts.interviews.documents(self.id).get("resume", "")

    @property
    def state(self) -> State:
        """Every key of the state contract, read-only."""
        return self._state()

    @property
    def history(self) -> tuple[Exchange, ...]:
        return self._state().history

    @property
    def steps(self) -> list[tuple[int, Step]]:
        """What each agent wrote and looked up, after which reply. 0 is the preparation."""
        return self._parts.interviews.steps(self.id)

    @property
    def checklist(self) -> dict[str, bool]:
        """Each topic of the kit, and whether it has been covered."""
        state = self._state()
        return topics_covered(state.position, state.history)

    @property
    def suggestions(self) -> tuple[Question, ...]:
        """In copilot mode, up to three questions to ask next."""
        return self._state().suggestions

    @property
    def feedback(self) -> Feedback | None:
        """In practice mode, what the latest answer met and missed."""
        state = self._state()
        if state.plan.mode is Mode.PRACTICE and state.history and state.history[-1].evaluation:
            return Feedback.on(state.history[-1].evaluation, state.position.language)
        return None

    def record(self, question: Question | str, answer: str, *, turn_id: str) -> Turn | None:
        """In copilot mode, enter what was asked, as a suggestion or in your words, and the answer.

        A question that may not be asked raises InputError. Nothing is stored, and the turn still stands.
        """
        if self._state().plan.mode is not Mode.COPILOT:
            raise InputError('Only an interview started with mode="copilot" takes your own questions.')
        asked = self.placings(question)[0] if isinstance(question, str) else question
        return self._send(turn_id, answer, asked=asked)

    def placings(self, question: str) -> tuple[Question, ...]:
        """What your own words could be scored as. `record` takes the first, unless you give it another."""
        if not question.strip():
            raise InputError("Enter the question that was asked.")
        if reason := unlawful(question, Language.EN):
            raise InputError(reason)
        state = self._state()
        asked = (earlier for earlier, _ in evaluated(state.history).values())
        known = [*state.suggestions, *state.plan.questions, *asked]
        return placings(question.strip(), known, state.position, self._parts.bank)

    def finish(self) -> None:
        """End the interview now. Questions that were not asked stay out of the total."""
        while turn := self.turn:
            self._send(turn.id, "", pressed=IntentKind.CONFIRM_STOP)

    def invite(self, *, days: float | None = None) -> str:
        """A new token for `Workspace.room`, in place of any earlier one."""
        row = self._row()
        if row.mode is not Mode.INTERVIEW or self._parts.jobs.approved_kit(row.job_id) is None:
            raise InputError("Invites are for AI-led interviews on an approved kit. Approve the kit first.")
        token, lasts = secrets.token_urlsafe(24), self._parts.settings.invite_days if days is None else days
        self._parts.interviews.set_invite(self.id, token, now() + timedelta(days=lasts))
        return token

    def revoke(self) -> None:
        self._parts.interviews.set_invite(self.id, None, now())

    def report(self, *, blind: bool = False, by: str | None = None) -> Report:
        """The report. `blind` hides who the candidate is."""
        row = self._finished()
        self._parts.note(Action.VIEWED, self.id, by)
        stored = self._parts.interviews.checkpoint(self.id)[0]["report"]
        record = stored.record.replace(
            interview_id=self.id,
            fallbacks=tuple(dict.fromkeys(step.agent for _, step in self.steps if step.fallback)),
            started_at=row.started_at,
            finished_at=row.finished_at,
            consented_at=row.consented_at,
            decision=row.decision,
        )
        report = Report(**{**dict(stored), "candidate": row.candidate, "record": record})
        return (
            without_identity(report, self._parts.interviews.identity(row.candidate_id), row.alias)
            if blind
            else report
        )

    def export(
        self, suffix: str, *, feedback: bool = False, blind: bool = False, by: str | None = None
    ) -> bytes:
        """The report as a file for someone to take away, which the log records."""
        file = self.report(blind=blind, by=by).render(suffix, feedback=feedback)
        self._parts.note(Action.EXPORTED, self.id, by)
        return file

    def near_copies(self) -> list[NearCopy]:
        """Other candidates' answers to the same question of this job that are nearly these, closest first."""
        return near_copies(self._parts, self._row())

    def override(self, question_id: str, score: float, *, reason: str, by: str | None = None) -> None:
        """Set a question's score, from 0 to 1. The judge's score stays on record, and totals follow."""
        self._check_scores({question_id: score})
        if not reason.strip():
            raise InputError("An override needs a reason.")
        name = self._parts.note(Action.OVERRODE, self.id, by)
        override = Override(question_id=question_id, score=score, reason=reason, by=name, at=now())

        def add(values: Values, _: Context) -> Values:
            return {"overrides": (*values.get("overrides", ()), override)}

        with self._parts.database.lock(self.id):
            revise(self._parts, self._row(), add, rejudged=False)

    def assign(self, question_id: str, to: str, *, by: str | None = None) -> None:
        """Say which kit question one that was placed outside the kit was. Its answer is judged as that."""
        self._finished()
        self._parts.verify()

        def move(values: Values, context: Context) -> Values:
            kit, done = values["position"], evaluated(values["history"])
            questions = {each.id: each for each in (*kit.must_haves, *kit.questions)}
            if question_id not in done or done[question_id][0].origin is not Origin.OUTSIDE:
                raise InputError(f"This interview has no question {question_id!r} outside the kit.")
            if to not in questions:
                raise InputError(f"The kit has no question {to!r}. It has {', '.join(questions)}.")
            if any(each.question_id == question_id for each in values.get("overrides", ())):
                raise InputError(f"Staff have set the score of {question_id}. Override that of {to} instead.")
            return {"history": reassigned(values["history"], question_id, questions[to], context)}

        with self._parts.database.lock(self.id):
            revise(self._parts, self._row(), move, rejudged=False)
        self._parts.note(Action.ASSIGNED, self.id, by)

    def rescore(self, kit: Kit | None = None, *, by: str | None = None) -> None:
        """Score again on the job's latest kit, with this workspace's judge. Overrides stay."""
        job_id = self._finished().job_id
        latest = kit or self._parts.jobs.kit(job_id).kit
        self._parts.verify()

        def rejudge(values: Values, context: Context) -> Values:
            return {"position": latest, "history": rescored(values["history"], latest, context)}

        with self._parts.database.lock(self.id):
            revise(self._parts, self._row(), rejudge, rejudged=True)
        self._parts.note(Action.RESCORED, self.id, by)

    def rate(self, scores: Mapping[str, float], *, by: str) -> None:
        """A reviewer's own scores by question id. They are final, as the others' then show."""
        self._check_scores(scores)
        with self._parts.database.lock(self.id):
            if not scores or self.ratings(by=by):
                raise InputError(f"{by} can rate an interview once, with at least one score.")
            self._parts.interviews.add_ratings(self.id, by, scores)
        self._parts.note(Action.RATED, self.id, by)

    def ratings(self, *, by: str) -> dict[str, dict[str, float]]:
        """Every reviewer's scores, once `by` has given their own. Until then, none."""
        given = self._parts.interviews.ratings(id=self.id).get(self.id, {})
        return given if by in given else {}

    def decide(self, outcome: Outcome | str, *, reason: str = "", by: str | None = None) -> None:
        """Record what a person decided. The recommendation is only advice."""
        if outcome not in tuple(Outcome):
            raise InputError(f"There is no outcome {outcome!r}. The outcomes are {', '.join(Outcome)}.")
        self._finished()
        name = self._parts.note(Action.DECIDED, self.id, by)
        decision = Decision(outcome=Outcome(outcome), reason=reason, by=name, at=now())
        self._parts.interviews.change(self.id, decision=decision.model_dump(mode="json"))

    def to_notion(self, *, by: str | None = None) -> str:
        """Publish the report to Notion, or update its page. Returns the page's address."""
        report = self.report(by=by)
        with self._parts.database.lock(self.id):
            page = notion.publish(report, notion.NotionSettings.from_environment(), self._row().notion_page)
            self._parts.interviews.change(self.id, notion_page=page.page_id)
        self._parts.note(Action.EXPORTED, self.id, by)
        return page.url

    def _finished(self) -> InterviewRow:
        row = settled(self._parts, self.id, report=True)
        if row.status is not Status.FINISHED:
            raise TurnError(f"Interview {self.id} is not over. Let it run to its end, or finish it early.")
        return row

    def _check_scores(self, scores: Mapping[str, float]) -> None:
        self._finished()
        state = self._state()
        known = {
            *evaluated(state.history),
            *(q.id for q in (*state.position.must_haves, *state.position.questions)),
        }
        for question_id, score in scores.items():
            if question_id not in known:
                raise InputError(
                    f"This interview has no question {question_id!r}. It has {', '.join(sorted(known))}."
                )
            if not (isinstance(score, int | float) and 0 <= score <= 1):
                raise InputError(f"A score runs from 0 to 1, and {question_id} was given {score!r}.")
