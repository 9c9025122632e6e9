"""Adding a result to the history, which must never cost the user their verdict."""

import os

from judge.grading.judging import Result
from judge.reports import terminal
from judge.storage import history


def record(result: Result, source: bytes) -> None:
    attempt = history.Attempt(
        result.problem.id,
        result.language,
        os.path.abspath(result.file),
        result.verdict.value,
        result.passed,
        result.total,
        round(result.cpu_seconds, 6),
        round(result.memory_mb, 1),
    )
    try:
        history.record(attempt, source)
    except history.HistoryError as error:
        terminal.warn(f"not recorded: {error}")
