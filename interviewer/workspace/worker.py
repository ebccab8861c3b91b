"""A process that takes batch items from the queue."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from interviewer.errors import NotFoundError, SettingsError, StorageError

from .batch import work_on
from .parts import Parts
from .pool import cause_of
from .queue import TASK, install, queue_for

if TYPE_CHECKING:
    from procrastinate import App, JobContext

_LOG = logging.getLogger("interviewer")
_MOST_TRIES = 6
_GIVEN_UP = f"Workers failed or died on this item {_MOST_TRIES} times. See their logs, then submit it again."
_LOST = "The worker lost its database. Check the server, then start it again."
_HEARTBEAT_SECONDS = 1.0


def work(parts: Parts, concurrency: int, patience: float, ready: Callable[[], object] | None) -> None:
    with parts.database.write() as connection:
        install(parts.database, connection)
    from procrastinate.exceptions import ConnectorException

    # The queue's PostgreSQL driver does not run on Windows' default loop.
    with (
        ThreadPoolExecutor(concurrency) as pool,
        asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as loop,
    ):
        try:
            loop.run(_serve(parts, pool, concurrency, patience, ready))
        except ConnectorException as error:
            raise StorageError(_LOST) from error


async def _serve(
    parts: Parts,
    pool: ThreadPoolExecutor,
    concurrency: int,
    patience: float,
    ready: Callable[[], object] | None,
) -> None:
    from procrastinate import App, PsycopgConnector, RetryStrategy
    from procrastinate.signals import on_stop

    address = parts.database.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    app = App(connector=PsycopgConnector(conninfo=address, min_size=1, max_size=3))
    wrong: list[SettingsError] = []

    def stop() -> None:
        """The queue's worker takes this as the sign to finish what it has begun."""
        serving.cancel()

    @app.task(name=TASK, pass_context=True, retry=RetryStrategy(exponential_wait=2))
    async def take(context: JobContext, batch_id: str, number: int) -> None:
        begun = pool.submit(_take, parts, batch_id, number, context.job.attempts)
        begun.add_done_callback(partial(_log_failure, batch_id, number))
        try:
            await asyncio.wrap_future(begun)
        except SettingsError as error:
            # This worker's key or model no longer works. The item goes back to the queue for the others.
            wrong.append(error)
            stop()
            raise

    async with app.open_async():
        serving = asyncio.create_task(
            app.run_worker_async(
                queues=[queue_for(parts.judge_name)],
                concurrency=concurrency,
                install_signal_handlers=False,
                delete_jobs="successful",
                fetch_job_polling_interval=_HEARTBEAT_SECONDS,
                update_heartbeat_interval=_HEARTBEAT_SECONDS,
                stalled_worker_timeout=max(patience, 600),
            )
        )
        try:
            with on_stop(stop):
                if ready:
                    ready()
                while not serving.done():
                    await _take_back(app, patience)
                    await asyncio.wait([serving], timeout=patience / 3)
        finally:
            # It needs the connections to wind down, so it must end before they close.
            stop()
            await asyncio.gather(serving, return_exceptions=True)
    if wrong:
        raise wrong[0]
    if not serving.cancelled():
        # Nobody told it to stop, so its heartbeat has failed.
        serving.result()
        raise StorageError(_LOST)


def _take(parts: Parts, batch_id: str, number: int, tries: int) -> None:
    # Its batch may have been deleted, or its candidate erased, while it waited.
    with suppress(NotFoundError):
        if (item := parts.batches.item(batch_id, number)) and not item.done_at:
            work_on(parts, parts.batches.order(batch_id), item, given_up=_GIVEN_UP * (tries >= _MOST_TRIES))


def _log_failure(batch_id: str, number: int, work: Future[None]) -> None:
    if not work.cancelled() and (fault := work.exception()):
        _LOG.warning("Item %d of batch %s goes back to the queue. %s", number, batch_id, cause_of(fault))


async def _take_back(app: App, patience: float) -> None:
    from procrastinate.exceptions import ConnectorException

    for job in await app.job_manager.get_stalled_jobs(seconds_since_heartbeat=patience):
        # Another worker may be a moment ahead.
        with suppress(ConnectorException):
            await app.job_manager.retry_job(job)
