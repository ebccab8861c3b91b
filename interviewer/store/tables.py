"""The tables of the current format. A change here needs a step in `migrations`."""

from datetime import UTC, datetime
from typing import Any

from sqlalchemy import (
    JSON,
    Boolean,
    Column,
    DateTime,
    Dialect,
    Double,
    Float,
    ForeignKey,
    Integer,
    MetaData,
    Table,
    Text,
    TypeDecorator,
)


class Moment(TypeDecorator[datetime]):
    """A time in UTC. SQLite would otherwise give it back without its zone."""

    impl = DateTime
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.astimezone(UTC).replace(tzinfo=None)

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value and value.replace(tzinfo=UTC)


def now() -> datetime:
    return datetime.now(UTC)


def part_of(table: str, **options: Any) -> Column[str]:
    """Rows go when their owner goes, which is what makes erasing a candidate complete."""
    owner = ForeignKey(f"{table}s.id", ondelete="CASCADE")
    return Column(f"{table}_id", Text, owner, index=not options.get("primary_key"), **options)


Json = JSON(none_as_null=True)
metadata = MetaData()

store_format = Table("store_format", metadata, Column("version", Integer, nullable=False))

jobs = Table(
    "jobs",
    metadata,
    Column("id", Text, primary_key=True),
    Column("title", Text, nullable=False),
    Column("posting", Text, nullable=False),
    Column("practice", Boolean, nullable=False),
    Column("created_at", Moment, nullable=False, default=now),
)

kits = Table(
    "kits",
    metadata,
    part_of("job", primary_key=True),
    Column("version", Integer, primary_key=True),
    Column("kit", Json, nullable=False),
    Column("approved_by", Text),
    Column("created_at", Moment, nullable=False, default=now),
)

candidates = Table(
    "candidates",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("identity", Json, nullable=False),
    Column("created_at", Moment, nullable=False, default=now),
)

interviews = Table(
    "interviews",
    metadata,
    Column("id", Text, primary_key=True),
    part_of("job", nullable=False),
    part_of("candidate", nullable=False),
    Column("mode", Text, nullable=False),
    Column("status", Text, nullable=False),
    Column("warnings", Json, nullable=False),
    Column("judge", Text, nullable=False, default=""),
    Column("summary", Json),
    Column("decision", Json),
    Column("notion_page", Text),
    Column("batch_key", Text, unique=True),
    Column("created_at", Moment, nullable=False, default=now),
    Column("updated_at", Moment, nullable=False, default=now),
    Column("consented_at", Moment),
    Column("started_at", Moment),
    Column("finished_at", Moment),
)

documents = Table(
    "documents",
    metadata,
    part_of("interview", primary_key=True),
    Column("name", Text, primary_key=True),
    Column("text", Text, nullable=False),
)

checkpoints = Table(
    "checkpoints",
    metadata,
    part_of("interview", primary_key=True),
    Column("state", Json, nullable=False),
    Column("bookmark", Json),
)

turns = Table(
    "turns",
    metadata,
    part_of("interview", primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("turn", Json, nullable=False),
    Column("reply", Json),
    Column("thumb", Boolean),
    Column("asked_at", Moment, nullable=False, default=now),
)

steps = Table(
    "steps",
    metadata,
    Column("id", Integer, primary_key=True),
    part_of("interview", nullable=False),
    Column("turn", Integer, nullable=False),
    Column("step", Json, nullable=False),
)

# What was spent stays on the books when a candidate is erased: these rows hold no text of theirs.
calls = Table(
    "calls",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("job_id", Text, index=True),
    Column("interview_id", Text, ForeignKey("interviews.id", ondelete="SET NULL"), index=True),
    Column("call", Json, nullable=False),
    Column("at", Moment, nullable=False, default=now),
)

invites = Table(
    "invites",
    metadata,
    part_of("interview", primary_key=True),
    Column("token", Text, nullable=False, unique=True),
    Column("expires_at", Moment, nullable=False),
)

ratings = Table(
    "ratings",
    metadata,
    part_of("interview", primary_key=True),
    Column("reviewer", Text, primary_key=True),
    Column("question_id", Text, primary_key=True),
    Column("score", Float, nullable=False),
)

batches = Table(
    "batches",
    metadata,
    Column("id", Text, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("name", Text, nullable=False),
    part_of("job"),
    Column("kit_version", Integer),
    Column("judge", Text, nullable=False),
    Column("error", Text, nullable=False, default=""),
    Column("created_at", Moment, nullable=False, default=now),
)

# An item is an answer to grade, held in `task` and then in `result`, or a transcript's interview.
batch_items = Table(
    "batch_items",
    metadata,
    Column("batch_id", Text, ForeignKey("batches.id", ondelete="CASCADE"), primary_key=True),
    Column("number", Integer, primary_key=True),
    Column("name", Text, nullable=False),
    part_of("interview"),
    Column("error", Text, nullable=False),
    Column("done_at", Moment),
    Column("spent", Json),
    Column("task", Json),
    Column("result", Json),
)

# What a judge found, under a hash of what it was asked. A verdict cites sentences by number alone.
verdicts = Table(
    "verdicts",
    metadata,
    Column("key", Text, primary_key=True),
    part_of("interview"),
    Column("found", Json, nullable=False),
    Column("created_at", Moment, nullable=False, default=now),
)

# When the latest requests to a chat model were allowed to start, in seconds of the database's clock.
requests = Table(
    "requests",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("start", Double, nullable=False, index=True),
)

# The log outlives what it speaks of, so it holds opaque ids and no foreign keys.
log = Table(
    "log",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("at", Moment, nullable=False, default=now),
    Column("staff_id", Text, nullable=False),
    Column("action", Text, nullable=False),
    Column("subject_id", Text, nullable=False),
)

staff = Table(
    "staff",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False, unique=True),
)
