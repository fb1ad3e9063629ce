"""A thread for each table, so that none waits for another's work, however long that is."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import Future, ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

import structlog

log = structlog.get_logger()

T = TypeVar("T")
Arguments = TypeVarTuple("Arguments")


class Worker:
    """It does one job at a time, in the order in which they were given. Make it on the loop."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._thread = ThreadPoolExecutor(max_workers=1, thread_name_prefix="table")
        self.clock = self._loop.time

    # For the event loop

    async def do(self, job: Callable[[*Arguments], T], *arguments: *Arguments) -> T:
        return await self._loop.run_in_executor(self._thread, job, *arguments)

    def stop(self) -> None:
        """The jobs that have not begun are dropped."""
        self._thread.shutdown(wait=False, cancel_futures=True)

    # For its own jobs

    def do_later(self, job: Callable[[], object]) -> None:
        """After the jobs that are already waiting."""
        self._thread.submit(job).add_done_callback(_log_any_failure)

    def start_on_the_loop(self, task: Coroutine[None, None, None]) -> Future[None]:
        """For what must wait, which a job never does. It can be cancelled from either thread."""
        started = asyncio.run_coroutine_threadsafe(task, self._loop)
        started.add_done_callback(_log_any_failure)
        return started


def _log_any_failure(unawaited: Future[T]) -> None:
    if not unawaited.cancelled() and (error := unawaited.exception()):
        log.error("job failed", exc_info=error)
