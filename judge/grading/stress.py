"""Fresh cases from a problem's random generators, until one fails or time is up."""

import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack

from judge.errors import UsageError
from judge.grading.judging import Result, run_cases, run_stretch_cases
from judge.grading.reference import Reference
from judge.grading.submission import Submission
from judge.grading.suite import Case
from judge.languages.base import CompileError
from judge.problems.generation import draw
from judge.problems.model import Group
from judge.problems.values import to_text

_BATCH_CHARACTERS = 100  # small, so that a slow solution cannot run far past the deadline


def stress(
    submission: Submission, seconds: float, seed: int, on_progress: Callable[[int, float], None]
) -> Result:
    problem, result = submission.problem, Result.of(submission)
    groups = [group for group in problem.groups() if group.count_wanted]
    if not groups:
        raise UsageError(f"stress needs a group with a count in {problem.spec_path}; add one")
    try:
        session = submission.session()
    except CompileError as error:
        result.fail_to_compile(error)
        return result
    started = time.monotonic()

    def run_group(group: Group, round_seed: str, reference: Reference) -> bool:
        """Say whether the group is worth drawing again."""
        for texts in _batches(map(to_text, draw(problem, group, round_seed))):
            answers = zip(texts, reference.answers(texts), strict=True)
            cases = [Case(text, answer, group.generator, group.stretch) for text, answer in answers]
            if not group.stretch:
                result.failure = run_cases(result, session, cases)
            elif not run_stretch_cases(result, session, cases):
                return False
            on_progress(result.passed, time.monotonic() - started)
            if result.failure or time.monotonic() - started >= seconds:
                break
        return True

    round_number = 0
    while True:
        round_number += 1
        # Each round has fresh children, so that no child nears its own CPU limit.
        with session, ExitStack() as stack:
            references = {
                stretch: stack.enter_context(Reference(problem, "stress", stretch=stretch))
                for stretch in {group.stretch for group in groups}
            }
            for group in groups[:]:
                round_seed, reference = f"{seed} {round_number}", references[group.stretch]
                if group in groups and not run_group(group, round_seed, reference):
                    groups = [other for other in groups if not other.stretch]
                if result.failure or not groups or time.monotonic() - started >= seconds:
                    result.total = result.passed + bool(result.failure)
                    return result


def _batches(texts: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    for text in texts:
        batch.append(text)
        if sum(map(len, batch)) >= _BATCH_CHARACTERS:
            yield batch
            batch = []
    if batch:
        yield batch
