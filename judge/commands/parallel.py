"""Running jobs side by side, with a progress bar."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from threading import Lock
from typing import TypeVar

from judge.reports.terminal import Progress

Item = TypeVar("Item")
Done = TypeVar("Done")


def map_in_parallel(
    job: Callable[[Item], Done], items: Sequence[Item], jobs: int, noun: str
) -> list[Done]:
    """Threads suffice, since the work happens in child processes."""
    finished, drawing = count(1), Lock()

    def counted(item: Item) -> Done:
        done = job(item)
        with drawing:
            number = next(finished)
            progress.show(number / len(items), f"{number} of {len(items)} {noun}")
        return done

    pool = ThreadPoolExecutor(jobs)
    try:
        with Progress() as progress:
            return list(pool.map(counted, items))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)  # Ctrl-C does not wait for running jobs
