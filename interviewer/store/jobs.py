"""Jobs and the versions of their kits."""

from datetime import datetime

from sqlalchemy import func, select

from interviewer.errors import NotFoundError
from interviewer.state_contract import Kit, Value

from .database import Database
from .tables import jobs, kits


class JobRow(Value):
    id: str
    title: str
    posting: str
    practice: bool
    created_at: datetime


class KitRow(Value):
    job_id: str
    version: int
    kit: Kit
    approved_by: str | None
    created_at: datetime


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database

    def add(self, job_id: str, posting: str, kit: Kit, *, practice: bool) -> None:
        with self._database.write() as connection:
            connection.execute(
                jobs.insert().values(id=job_id, title=kit.title, posting=posting, practice=practice)
            )
            first = kit.replace(version=1).model_dump(mode="json")
            connection.execute(kits.insert().values(job_id=job_id, version=1, kit=first))

    def get(self, job_id: str) -> JobRow:
        with self._database.read() as connection:
            row = connection.execute(jobs.select().where(jobs.c.id == job_id)).mappings().first()
        if row is None:
            raise NotFoundError(f"There is no job {job_id!r} in this workspace.")
        return JobRow(**row)

    def all(self) -> list[JobRow]:
        """Newest first."""
        with self._database.read() as connection:
            rows = connection.execute(jobs.select().order_by(jobs.c.created_at.desc())).mappings()
            return [JobRow(**row) for row in rows]

    def kit(self, job_id: str, version: int | None = None) -> KitRow:
        """The given version, or the latest."""
        query = kits.select().where(kits.c.job_id == job_id).order_by(kits.c.version.desc())
        if version is not None:
            query = query.where(kits.c.version == version)
        with self._database.read() as connection:
            row = connection.execute(query.limit(1)).mappings().first()
        if row is None:
            raise NotFoundError(f"Job {job_id!r} has no kit version {version}.")
        return KitRow(**row)

    def kits(self, job_id: str) -> list[KitRow]:
        """Oldest first."""
        with self._database.read() as connection:
            rows = connection.execute(kits.select().where(kits.c.job_id == job_id).order_by(kits.c.version))
            return [KitRow(**row) for row in rows.mappings()]

    def approved_kit(self, job_id: str) -> Kit | None:
        """The latest version that staff approved."""
        query = select(kits.c.kit).where(kits.c.job_id == job_id, kits.c.approved_by.is_not(None))
        with self._database.read() as connection:
            kit = connection.scalar(query.order_by(kits.c.version.desc()).limit(1))
        return kit and Kit.model_validate(kit)

    def add_kit(self, job_id: str, kit: Kit) -> Kit:
        with self._database.lock(job_id), self._database.write() as connection:
            latest = connection.execute(select(func.max(kits.c.version)).where(kits.c.job_id == job_id))
            kit = kit.replace(version=latest.scalar_one() + 1)
            connection.execute(
                kits.insert().values(job_id=job_id, version=kit.version, kit=kit.model_dump(mode="json"))
            )
            connection.execute(jobs.update().where(jobs.c.id == job_id).values(title=kit.title))
        return kit

    def approve(self, job_id: str, version: int, by: str) -> None:
        which = (kits.c.job_id == job_id, kits.c.version == version)
        with self._database.write() as connection:
            connection.execute(kits.update().where(*which).values(approved_by=by))
