"""What an open workspace is made of. Jobs, interviews and batches all work through it."""

import getpass
import logging
import threading
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from interviewer.agents.context import Context, Engine
from interviewer.agents.journal import Journal
from interviewer.errors import InterviewerError
from interviewer.knowledge.bank import Bank
from interviewer.knowledge.company import CompanyDocuments
from interviewer.models.chat import ChatClient
from interviewer.privacy.mask import Identity, Mask
from interviewer.store.batches import StoredBatches
from interviewer.store.books import Action, Books
from interviewer.store.database import Database
from interviewer.store.interviews import Interviews
from interviewer.store.jobs import Jobs
from interviewer.store.pacing import SharedLimiter
from interviewer.store.verdicts import Verdicts

from .engines import chat_engine, embedded_engine
from .remembering import RememberingJudge
from .settings import Settings

KNOWLEDGE = "knowledge"
_LOG = logging.getLogger("interviewer")


class Parts:
    def __init__(self, folder: Path, settings: Settings) -> None:
        self.folder, self.settings = folder, settings
        self.database = Database(folder, settings.database_url.get_secret_value())
        self.jobs, self.interviews, self.books = (
            Jobs(self.database),
            Interviews(self.database),
            Books(self.database),
        )
        self.bank = Bank(folder / KNOWLEDGE, settings.chroma_url)
        self.batches, self.verdicts = StoredBatches(self.database), Verdicts(self.database)
        limit = settings.chat.requests_per_minute if settings.chat else None
        limiter = SharedLimiter(self.database, limit) if limit else None
        self.client = settings.chat and ChatClient(settings.chat, limiter)
        self._background = ThreadPoolExecutor(4, thread_name_prefix="interviewer")
        # Submitted batches run one after another, and apart from the work that a candidate may wait for.
        self.runner = ThreadPoolExecutor(1, thread_name_prefix="interviewer-batches")
        self.running: set[str] = set()
        self.closing = threading.Event()

    @cached_property
    def judge_name(self) -> str:
        with self.context() as context:
            return context.judge_name

    def company(self, job_id: str) -> CompanyDocuments:
        return CompanyDocuments(self.folder / KNOWLEDGE, job_id, self.settings.chroma_url)

    @contextmanager
    def context(
        self,
        *,
        job_id: str | None = None,
        interview_id: str | None = None,
        identity: Identity | None = None,
        documents: Mapping[str, str] | None = None,
        remember: bool = False,
    ) -> Iterator[Context]:
        """What agents need for one piece of work. Its model calls are booked when it ends."""
        journal, mask, chat = Journal(), Mask(identity or Identity()), None
        if self.client and self.settings.chat:
            chat = chat_engine(
                self.client.bind(mask, journal.calls.append), self.bank, self.settings.chat.jury
            )
        embedded, read = embedded_engine(self.bank), (documents or {}).__getitem__
        # A transcript is stored only once all its answers are judged, so each verdict is kept as it comes.
        if remember or "transcript" in (documents or ()):
            embedded = self._remembering(embedded, interview_id)
            chat = chat and self._remembering(chat, interview_id)
        try:
            yield Context(embedded, chat, mask, self.bank, self.company(job_id or ""), read, journal)
        finally:
            self.books.add_calls(journal.calls, job_id, interview_id)

    def _remembering(self, engine: Engine, interview_id: str | None) -> Engine:
        return replace(engine, judge=RememberingJudge(engine.judge, self.verdicts, interview_id))

    def verify(self) -> None:
        """A wrong key or model name must stop work before it starts, not turn into a fallback."""
        if self.client:
            self.client.verify()

    def note(self, action: Action, subject_id: str, by: str | None) -> str:
        """Log an action of staff, who are the system's user unless named. Returns the name."""
        name = by or getpass.getuser()
        self.books.note(name, action, subject_id)
        return name

    def later(self, work: Callable[[], object]) -> None:
        """Do work that nobody is waiting for. Whoever needs its result does it again if it failed."""

        def attempt() -> None:
            try:
                work()
            except InterviewerError as error:
                _LOG.warning("Background work will be tried again when needed: %s", error)

        self._background.submit(attempt)

    def close(self) -> None:
        self.closing.set()
        self.runner.shutdown()
        self._background.shutdown()
        if self.client:
            self.client.close()
        self.database.close()
