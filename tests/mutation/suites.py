"""The cases that a problem ships, and the far larger set that tests a surviving mutant."""

import sys
import time
from collections.abc import Iterable, Iterator
from itertools import count
from pathlib import Path
from typing import NamedTuple

from judge.problems.games import Minimax, new_game
from judge.problems.generation import draw
from judge.problems.model import Group, Problem
from judge.problems.values import Arguments, to_text
from tests.mutation.trials import Case, copied, entry

FEWEST_DRAWS = 4


class Suites(NamedTuple):
    shipped: list[Case]
    stretch: list[Case]
    oracle: list[Case]
    fresh: list[list[Case]]  # for each random group


def build(problem: Problem, seed: str, seconds: float) -> Suites:
    """Make every case, with about `seconds` of CPU spent on the fresh ones."""
    # A stretch case beyond the constraints never fails a submission, so it catches nothing.
    groups = [g for g in problem.groups() if not (g.stretch and problem.stretch_is_optional)]
    written = problem.written("examples") + problem.written("cases")
    cases = [Case(case.input, case.expected) for case in written]
    for group in groups:
        cases += _answered(problem, group, draw(problem, group))
    random = [group for group in groups if group.count_wanted]
    return Suites(
        [case for case in cases if not case.stretch],
        [case for case in cases if case.stretch],
        list(_oracle(problem)),
        [_fresh(problem, group, seed, seconds / len(random)) for group in random],
    )


def _answered(problem: Problem, group: Group, inputs: Iterable[Arguments]) -> Iterator[Case]:
    path = problem.stretch_reference if group.stretch else problem.reference
    assert path, f"{problem} has no reference.py"
    solve = entry(problem, Path(path).read_text(encoding="utf-8"))
    for arguments in inputs:
        yield Case(arguments, solve(*copied(arguments)), group.stretch)


def _oracle(problem: Problem) -> Iterator[Case]:
    for group in problem.groups("oracle"):
        for arguments in draw(problem, group):
            game = new_game(problem, copied(arguments), "the mutation run")
            value = Minimax(game, sys.maxsize, shortcuts=False).value(game.start)
            yield Case(arguments, game.answer(value))


def _fresh(problem: Problem, group: Group, seed: str, seconds: float) -> list[Case]:
    inputs = (arguments for n in count() for arguments in draw(problem, group, f"{seed}.{n}"))
    deadline = time.process_time() + seconds
    distinct: dict[str, Case] = {}
    for drawn, case in enumerate(_answered(problem, group, inputs), 1):
        distinct[to_text(case.input)] = case
        if drawn >= FEWEST_DRAWS and time.process_time() > deadline:
            break
    return list(distinct.values())
