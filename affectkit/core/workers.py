"""Running the same shard functions on local threads or on a Dask cluster."""

import os
import sys
import warnings
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from affectkit.core.errors import AffectkitError, require

T = TypeVar("T")


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def progress(items: Iterable[T], title: str, total: int | None = None) -> Iterable[T]:
    """A progress bar, shown only in a terminal and only for work that takes a while."""
    if not (sys.stderr and sys.stderr.isatty()):
        return items
    from tqdm import tqdm

    return tqdm(items, desc=title, total=total, leave=False, delay=0.5, unit=" parts")


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int

    def map(self, function: Callable[..., T], calls: Iterable[tuple[Any, ...]], title: str = "") -> Iterable[T]:
        """Results in order. Few calls are in flight at once, so a long input is never all in memory."""
        results = self._results(function, calls)
        return progress(results, title, len(calls) if isinstance(calls, list) else None) if title else results

    def _results(self, function: Callable[..., T], calls: Iterable[tuple[Any, ...]]) -> Iterator[T]:
        running: deque[Future[T]] = deque()
        try:
            for arguments in calls:
                running.append(self.executor.submit(function, *arguments))
                if len(running) > self.count:
                    yield running.popleft().result()
            while running:
                yield running.popleft().result()
        finally:
            for future in running:
                future.cancel()


@contextmanager
def start_workers(jobs: int | None = None, scheduler: str | None = None) -> Iterator[Workers]:
    """Threads are enough on one machine, because polars, NumPy and numba release the interpreter's lock."""
    if scheduler is None:
        from threadpoolctl import threadpool_limits

        count = jobs or core_count()
        with threadpool_limits(1, user_api="blas"), ThreadPoolExecutor(count) as executor:
            yield Workers(executor, count)
        return
    distributed = require("distributed", "dask", "--scheduler")
    try:
        client = distributed.Client(scheduler, timeout=10, set_as_default=False)
    except (OSError, ValueError) as error:
        raise AffectkitError(f"no Dask scheduler answers at {scheduler}: {error}") from error
    with client, warnings.catch_warnings():
        # Blocks of text are large on purpose, and each is sent once.
        warnings.filterwarnings("ignore", "Sending large graph")
        threads = sum(client.nthreads().values())
        if not threads:
            raise AffectkitError(f"the Dask scheduler at {scheduler} has no workers. Run: dask worker {scheduler}")
        yield Workers(client.get_executor(pure=False), 2 * threads)
