"""A process that takes batch items from the queue."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from interviewer.errors import NotFoundError, SettingsError, StorageError

from .batch import work_on
from .parts import Parts
from .queue import TASK, install, queue_for

if TYPE_CHECKING:
    from procrastinate import App, JobContext

_MOST_TRIES = 6
_GIVEN_UP = f"Workers failed or died on this item {_MOST_TRIES} times. See their logs, then submit it again."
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
            raise StorageError(
                "The worker lost its database. Check the server, then start it again."
            ) from error


async def _serve(
    parts: Parts,
    pool: ThreadPoolExecutor,
    concurrency: int,
    patience: float,
    ready: Callable[[], object] | None,
) -> None:
    from procrastinate import App, PsycopgConnector, RetryStrategy

    address = parts.database.engine.url.set(drivername="postgresql").render_as_string(hide_password=False)
    app = App(connector=PsycopgConnector(conninfo=address, min_size=1, max_size=3))
    wrong: list[SettingsError] = []

    @app.task(name=TASK, pass_context=True, retry=RetryStrategy(exponential_wait=2))
    async def take(context: "JobContext", batch_id: str, number: int) -> None:
        try:
            await asyncio.wrap_future(pool.submit(_take, parts, batch_id, number, context.job.attempts))
        except SettingsError as error:
            # This worker's key or model no longer works. The item goes back to the queue for the others.
            wrong.append(error)
            serving.cancel()
            raise

    async with app.open_async():
        serving = asyncio.create_task(
            app.run_worker_async(
                queues=[queue_for(parts.judge_name)],
                concurrency=concurrency,
                delete_jobs="successful",
                fetch_job_polling_interval=_HEARTBEAT_SECONDS,
                update_heartbeat_interval=_HEARTBEAT_SECONDS,
                stalled_worker_timeout=max(patience, 600),
            )
        )
        if ready:
            ready()
        while not serving.done():
            await _take_back(app, patience)
            await asyncio.wait([serving], timeout=patience / 3)
    if wrong:
        raise wrong[0]
    serving.result()


def _take(parts: Parts, batch_id: str, number: int, tries: int) -> None:
    # Its batch may have been deleted, or its candidate erased, while it waited.
    with suppress(NotFoundError):
        if (item := parts.batches.item(batch_id, number)) and not item.done_at:
            work_on(parts, parts.batches.order(batch_id), item, given_up=_GIVEN_UP * (tries >= _MOST_TRIES))


async def _take_back(app: "App", patience: float) -> None:
    from procrastinate.exceptions import ConnectorException

    for job in await app.job_manager.get_stalled_jobs(seconds_since_heartbeat=patience):
        # Another worker may be a moment ahead.
        with suppress(ConnectorException):
            await app.job_manager.retry_job(job)
