"""Candidates, their interviews, and each interview's turns and checkpoint."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Connection, func, select
from sqlalchemy.exc import IntegrityError

from interviewer.errors import NotFoundError
from interviewer.privacy.mask import Identity
from interviewer.state_contract import Mode, Reply, Step, Turn, dump, load

from .database import Database, new_id
from .rows import InterviewRow, Status, Summary, TurnRow
from .tables import candidates, checkpoints, documents, interviews, invites, now, ratings, steps, turns

_LISTING = select(
    interviews,
    candidates.c.name.label("candidate"),
    invites.c.token.label("invite"),
    invites.c.expires_at.label("invite_expires_at"),
).select_from(interviews.join(candidates).outerjoin(invites))


class Interviews:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(
        self,
        job_id: str,
        mode: Mode,
        *,
        name: str,
        identity: Identity,
        texts: Mapping[str, str],
        warnings: Sequence[str] = (),
        candidate_id: str | None = None,
        batch_key: str | None = None,
    ) -> str:
        """Add an interview that has not started, for a new candidate unless one is named."""
        interview_id, person = new_id(), {"name": name, "identity": identity.model_dump(mode="json")}
        with self._database.write() as connection:
            if candidate_id is None:
                connection.execute(candidates.insert().values(id=(candidate_id := new_id()), **person))
            else:
                connection.execute(candidates.update().where(candidates.c.id == candidate_id).values(person))
            row = {"id": interview_id, "job_id": job_id, "candidate_id": candidate_id, "batch_key": batch_key}
            connection.execute(
                interviews.insert().values(**row, mode=mode, status=Status.INVITED, warnings=warnings)
            )
            for label, text in texts.items():
                connection.execute(
                    documents.insert().values(interview_id=interview_id, name=label, text=text)
                )
            connection.execute(checkpoints.insert().values(interview_id=interview_id, state={}))
        return interview_id

    def get(self, interview_id: str) -> InterviewRow:
        for row in self._rows(interviews.c.id == interview_id):
            return row
        raise _missing(interview_id)

    def find(self, **equal: str | None) -> list[InterviewRow]:
        """Oldest first. Filters are columns such as `job_id`, or `invite`; None filters nothing."""
        columns = {**interviews.c, "invite": invites.c.token}
        return self._rows(*(columns[name] == value for name, value in equal.items() if value is not None))

    def change(self, interview_id: str, **columns: Any) -> None:
        with self._database.write() as connection:
            _change(connection, interview_id, columns)

    def identity(self, candidate_id: str) -> Identity:
        with self._database.read() as connection:
            identity = connection.scalar(select(candidates.c.identity).where(candidates.c.id == candidate_id))
        if identity is None:
            raise NotFoundError(f"There is no candidate {candidate_id!r} in this workspace.")
        return Identity.model_validate(identity)

    def documents(self, interview_id: str) -> dict[str, str]:
        query = select(documents.c.name, documents.c.text).where(documents.c.interview_id == interview_id)
        with self._database.read() as connection:
            return {row.name: row.text for row in connection.execute(query)}

    def checkpoint(self, interview_id: str) -> tuple[dict[str, Any], dict[str, Any] | None]:
        """The state's values, and the graph's bookmark."""
        with self._database.read() as connection:
            row = connection.execute(
                checkpoints.select().where(checkpoints.c.interview_id == interview_id)
            ).first()
        if row is None:
            raise _missing(interview_id)
        return load(row.state), row.bookmark

    def stored(self, job_id: str, key: str) -> Iterator[tuple[str, Any]]:
        """One key of the state for each of a job's interviews that has it, as plain JSON."""
        query = select(interviews.c.id, checkpoints.c.state[key]).join_from(interviews, checkpoints)
        with self._database.read() as connection:
            rows = connection.execute(
                query.where(interviews.c.job_id == job_id).order_by(interviews.c.created_at)
            )
            yield from ((interview_id, value) for interview_id, value in rows if value)

    def save(
        self,
        row: InterviewRow,
        values: Mapping[str, Any],
        bookmark: dict[str, Any] | None,
        *,
        status: Status,
        judge: str,
        turn: Turn | None,
        taken: Sequence[Step],
    ) -> None:
        """Store all that a run of the graph did, or none of it."""
        replies, report = len(values.get("history", ())), values.get("report")
        columns = {
            "status": status,
            "judge": judge,
            "summary": report and Summary.of(report, values["plan"]).model_dump(mode="json"),
            "started_at": row.started_at or now(),
            "finished_at": row.finished_at
            or (now() if status in (Status.CLOSING, Status.FINISHED) else None),
        }
        with self._database.write() as connection:
            _change(connection, row.id, columns)
            which = checkpoints.c.interview_id == row.id
            connection.execute(
                checkpoints.update().where(which).values(state=dump(values), bookmark=bookmark)
            )
            if taken:
                done = [
                    {"interview_id": row.id, "turn": replies, "step": each.model_dump()} for each in taken
                ]
                connection.execute(steps.insert(), done)
            last = connection.scalar(select(func.max(turns.c.number)).where(turns.c.interview_id == row.id))
            if turn and (last or 0) <= replies:
                asked = turn.model_dump(mode="json")
                connection.execute(turns.insert().values(interview_id=row.id, number=replies + 1, turn=asked))

    def turns(self, interview_id: str) -> list[TurnRow]:
        return self._turns(turns.c.interview_id == interview_id)

    def rated_turns(self, job_id: str) -> list[TurnRow]:
        of_job = select(interviews.c.id).where(interviews.c.job_id == job_id)
        return self._turns(turns.c.thumb.is_not(None), turns.c.interview_id.in_(of_job))

    def add_reply(self, interview_id: str, number: int, reply: Reply) -> None:
        """The reply and the note that it is still to be worked on land together."""
        with self._database.write() as connection:
            _change(connection, interview_id, {"status": Status.WORKING})
            connection.execute(_turn(interview_id, number).values(reply=reply.model_dump(mode="json")))

    def set_thumb(self, interview_id: str, number: int, up: bool | None) -> None:
        with self._database.write() as connection:
            connection.execute(_turn(interview_id, number).values(thumb=up))

    def steps(self, interview_id: str) -> list[tuple[int, Step]]:
        """Each step with the number of replies there were when its run ended."""
        with self._database.read() as connection:
            rows = connection.execute(
                steps.select().where(steps.c.interview_id == interview_id).order_by("id")
            )
            return [(row.turn, Step(**row.step)) for row in rows]

    def all_steps(self, **equal: str | None) -> Iterator[Step]:
        """The steps of the interviews that `find` gives, one at a time."""
        conditions = (interviews.c[name] == value for name, value in equal.items() if value is not None)
        query = select(steps.c.step).join(interviews).where(*conditions).order_by(steps.c.id)
        with self._database.read() as connection:
            yield from (Step(**step) for step in connection.scalars(query))

    def set_invite(self, interview_id: str, token: str | None, expires_at: datetime) -> None:
        """Replace the interview's invite, or with no token revoke it."""
        with self._while_it_exists(interview_id) as connection:
            connection.execute(invites.delete().where(invites.c.interview_id == interview_id))
            if token:
                connection.execute(
                    invites.insert().values(interview_id=interview_id, token=token, expires_at=expires_at)
                )

    def add_ratings(self, interview_id: str, reviewer: str, scores: Mapping[str, float]) -> None:
        rows = [{"question_id": question_id, "score": score} for question_id, score in scores.items()]
        with self._while_it_exists(interview_id) as connection:
            connection.execute(ratings.insert().values(interview_id=interview_id, reviewer=reviewer), rows)

    def ratings(self, **equal: str) -> dict[str, dict[str, dict[str, float]]]:
        """Scores by interview, reviewer and question, for an interview's `id` or a `job_id`."""
        query = (
            select(ratings).join(interviews).where(*(interviews.c[name] == v for name, v in equal.items()))
        )
        found: dict[str, dict[str, dict[str, float]]] = {}
        with self._database.read() as connection:
            for row in connection.execute(query):
                found.setdefault(row.interview_id, {}).setdefault(row.reviewer, {})[row.question_id] = (
                    row.score
                )
        return found

    def idle_since(self, moment: datetime) -> list[str]:
        """Candidates none of whose interviews has changed since then."""
        query = select(interviews.c.candidate_id).group_by(interviews.c.candidate_id)
        with self._database.read() as connection:
            return list(connection.scalars(query.having(func.max(interviews.c.updated_at) < moment)))

    def erase(self, candidate_id: str) -> None:
        with self._database.write() as connection:
            connection.execute(candidates.delete().where(candidates.c.id == candidate_id))

    @contextmanager
    def _while_it_exists(self, interview_id: str) -> Iterator[Connection]:
        try:
            with self._database.write() as connection:
                yield connection
        except IntegrityError:
            raise _missing(interview_id) from None

    def _rows(self, *conditions: ColumnElement[bool]) -> list[InterviewRow]:
        with self._database.read() as connection:
            rows = connection.execute(_LISTING.where(*conditions).order_by(interviews.c.created_at))
            return [InterviewRow(**row) for row in rows.mappings()]

    def _turns(self, *conditions: ColumnElement[bool]) -> list[TurnRow]:
        with self._database.read() as connection:
            rows = connection.execute(turns.select().where(*conditions).order_by(turns.c.number))
            return [TurnRow(**row) for row in rows.mappings()]


def _turn(interview_id: str, number: int) -> Any:
    return turns.update().where(turns.c.interview_id == interview_id, turns.c.number == number)


def _change(connection: Connection, interview_id: str, columns: Mapping[str, Any]) -> None:
    change = interviews.update().where(interviews.c.id == interview_id).values(**columns, updated_at=now())
    if not connection.execute(change).rowcount:
        raise _missing(interview_id)


def _missing(interview_id: str) -> NotFoundError:
    return NotFoundError(f"There is no interview {interview_id!r} in this workspace.")
