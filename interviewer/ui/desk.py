"""The process's one workspace, lent to each page that is being drawn."""

import threading
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

from interviewer import Settings, Workspace

_AT_ONCE = 64


class Desk:
    """After a change of settings, the old workspace stays open until its last borrower is done."""

    def __init__(self, home: Path | None) -> None:
        self._workspace = Workspace(home)
        self._lent: Counter[Workspace] = Counter()
        self._returned = threading.Condition()
        self._threads = ThreadPoolExecutor(_AT_ONCE, thread_name_prefix="dashboard")

    @property
    def settings(self) -> Settings:
        return self._workspace.settings

    @property
    def path(self) -> Path:
        return self._workspace.path

    @contextmanager
    def borrow(self) -> Iterator[Workspace]:
        with self._returned:
            workspace = self._workspace
            self._lent[workspace] += 1
        try:
            yield workspace
        finally:
            with self._returned:
                self._lent -= Counter([workspace])
                self._returned.notify_all()

    def run[Result](self, work: Callable[[Workspace], Result]) -> Result:
        """For callbacks and downloads, which come after the page that offered them has been drawn."""
        with self.borrow() as workspace:
            return work(workspace)

    def start[Result](self, work: Callable[[Workspace], Result]) -> Future[Result]:
        """Work in a thread of its own, which a refresh or a closed tab does not interrupt."""
        return self._threads.submit(self.run, work)

    def reopen(self) -> None:
        opened = Workspace(self.path)
        with self._returned:
            old, self._workspace = self._workspace, opened
        # The old one has to let go of its batches before the new one can take them up.
        retiring = self._threads.submit(self._retire, old)
        retiring.add_done_callback(lambda _: self.run(Workspace.resume_batches))

    def close(self) -> None:
        self._threads.shutdown()
        self._retire(self._workspace)

    def _retire(self, workspace: Workspace) -> None:
        with self._returned:
            self._returned.wait_for(lambda: not self._lent[workspace])
        workspace.close()
