"""Running a solution in the judge's own process, where a debugger can reach it."""

import json
import os
import sys
import traceback
from collections.abc import Callable
from typing import Any

from judge.execution.facts import Facts
from judge.execution.interpreter import STACK_MB
from judge.languages.python.harness import loading, recursion, replies
from judge.problems.values import Arguments


def call_here(
    order: dict[str, Any], cases: list[Arguments], report: Callable[[Facts], None]
) -> None:
    """Call the solution on each case. An exception is printed, and ends the run."""

    sys.dont_write_bytecode = True  # leave no __pycache__ beside the solution

    def job() -> None:
        try:
            solve = loading.load(order)
            for arguments in cases:
                reply = json.loads(f"{{{replies.value_field(solve(*arguments))}}}")
                report(Facts(**reply))
        except BaseException as error:
            _print_own_frames(error)

    recursion.run_deep(job, STACK_MB, in_thread=True)  # the judge's own stack is small


def _print_own_frames(error: BaseException) -> None:
    if type(error).__name__ == "BdbQuit":
        return
    link = error.__traceback__
    while link and link.tb_frame.f_code.co_filename.startswith(os.path.dirname(__file__)):
        link = link.tb_next
    traceback.print_exception(type(error), error, link, limit=-20)
