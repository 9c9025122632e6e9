"""A problem's cases with their expected answers, built once and then cached."""

import json
import os
from collections.abc import Callable, Iterator
from typing import Any, NamedTuple

from judge.errors import UsageError
from judge.execution.facts import Facts
from judge.files import read_limited
from judge.grading.verdicts import Verdict, grade
from judge.problems.model import MAX_SPEC_BYTES, SHARED_PACKAGE, Problem
from judge.problems.values import Arguments, Value, shorten, to_text
from judge.storage.cache import cached


class Case(NamedTuple):
    text: str  # the arguments as a JSON list; most cases are never parsed by the judge
    expected: Value
    group: str
    stretch: bool = False

    @property
    def arguments(self) -> Arguments:
        arguments: Arguments = json.loads(self.text)
        return arguments


class Cost(NamedTuple):
    cpu_seconds: float
    memory_mb: float


class Suite(NamedTuple):
    ordinary: list[Case]
    stretch: list[Case]
    reference_cost: Cost | None = None


def load_suite(problem: Problem, on_build: Callable[[Problem], None] | None = None) -> Suite:
    def build() -> Any:
        if on_build:
            on_build(problem)
        return _build(problem)

    ordinary, stretch, cost = cached(f"suite {problem.folder}", _ingredients(problem), build)
    return Suite([*map(Case._make, ordinary)], [*map(Case._make, stretch)], cost and Cost(*cost))


def _ingredients(problem: Problem) -> Iterator[bytes]:
    """Every file that could change a case or an answer."""
    shared = os.path.join(os.path.dirname(problem.folder), SHARED_PACKAGE)
    paths = [problem.stretch_reference] if problem.stretch_reference else []
    for root in problem.folder, shared, problem.solutions_folder:
        for folder, folders, names in os.walk(root):
            # The verdict folders hold submissions, on which no answer depends.
            folders[:] = [f for f in folders if f != "__pycache__" and f not in set(Verdict)]
            paths += [os.path.join(folder, name) for name in names if not name.startswith(".")]
    for path in sorted(paths):
        yield os.fsencode(path)
        yield read_limited(path, 64 * MAX_SPEC_BYTES, "problem's file")


def _build(problem: Problem) -> Any:
    from judge.grading.reference import Reference
    from judge.problems.generation import draw

    written = [
        Case(to_text(case.input), case.expected, group)
        for key, group in (("examples", "examples"), ("cases", "written"))
        for case in problem.written(key)
    ]
    if not problem.groups() and not problem.reference:
        return [*map(tuple, written)], [], None
    seen = {case.text for case in written}

    def generate(reference: Reference, *, stretch: bool) -> list[Case]:
        fresh = {}
        for group in problem.groups():
            for text in map(to_text, draw(problem, group) if group.stretch == stretch else []):
                if text not in seen:
                    seen.add(text)
                    fresh[text] = group.generator
        answers = zip(fresh.items(), reference.answers([*fresh]), strict=True)
        return [Case(text, answer, group, stretch) for (text, group), answer in answers]

    with Reference(problem, "answering generated cases") as reference:
        _check_written(problem, written, reference.answers([case.text for case in written]))
        ordinary = written + generate(reference, stretch=False)
    cost = reference.cpu_seconds, reference.memory_mb
    stretch = []
    if any(group.stretch for group in problem.groups()):
        with Reference(problem, "answering stretch cases", stretch=True) as reference:
            stretch = generate(reference, stretch=True)
    return [*map(tuple, ordinary)], [*map(tuple, stretch)], cost


def _check_written(problem: Problem, written: list[Case], answers: list[Value]) -> None:
    for case, answer in zip(written, answers, strict=True):
        if not grade(problem, case.expected, Facts(answer)).accepted:
            raise UsageError(
                f"{problem.spec_path}: the case {shorten(case.text[1:-1], 60)} expects "
                f"{shorten(to_text(case.expected), 40)}, but the reference answers "
                f"{shorten(to_text(answer), 40)}; correct one of them"
            )
