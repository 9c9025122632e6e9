"""Inputs for Flip Game II. `plus` bounds the number of plus signs in the whole string."""

from collections.abc import Iterator, Sequence
from itertools import combinations, cycle, product
from random import Random

from common.flip_runs import grundy, nim_sum
from common.rows import Bounds

LONGEST_STRING = 60
LONGEST_RUN = 20


def _joined(runs: Sequence[int]) -> str:
    return "-".join("+" * run for run in runs)


def every_string(length: Bounds) -> Iterator[str]:
    for size in range(length[0], length[1] + 1):
        yield from map("".join, product("+-", repeat=size))


def every_run(plus: Bounds) -> Iterator[str]:
    for run in range(plus[0], plus[1] + 1):
        yield "+" * run


def every_pair(plus: Bounds) -> Iterator[str]:
    """Two runs of every two lengths, fewest signs first, the longer on either side in turn."""
    for total in range(plus[0], plus[1] + 1):
        for short in range(max(total - LONGEST_RUN, 1), total // 2 + 1):
            runs = [short, total - short]
            yield _joined(runs if short % 2 else runs[::-1])


def cancelling_triples(plus: Bounds) -> Iterator[str]:
    """Three runs that each win alone and lose together, which takes exact Grundy numbers."""
    winning = [run for run in range(LONGEST_RUN + 1) if grundy(run)]
    for runs in sorted(combinations(winning, 3), key=sum):
        if plus[0] <= sum(runs) <= plus[1] and nim_sum(runs) == 0:
            yield _joined(runs)


def far_ends() -> Iterator[str]:
    """Full-length strings decided at one end, or across the edge of a 32-bit mask."""
    yield "-" * LONGEST_STRING
    yield ("+-" * 20).ljust(LONGEST_STRING, "-")
    yield ("+-" * 18 + "++").rjust(LONGEST_STRING, "-")
    for run in range(1, 7):
        signs = "+" * run
        yield signs.ljust(LONGEST_STRING, "-")
        yield signs.rjust(LONGEST_STRING, "-")
        yield signs + signs.rjust(LONGEST_STRING - run, "-")
        yield ("-" * (32 - run // 2) + signs).ljust(LONGEST_STRING, "-")
        yield ("-" * (28 - run // 2) + signs).ljust(LONGEST_STRING, "-")


def most_runs() -> Iterator[str]:
    """As many runs as fit, with the only move in the first or the last."""
    lone = [1] * (LONGEST_STRING // 2 - 1)
    yield _joined([2, *lone])
    yield _joined([*lone, 2])


def equal_runs(plus: Bounds) -> Iterator[str]:
    """Many copies of one short run, where only their number decides."""
    for total in range(plus[0], plus[1] + 1):
        for run in range(1, 7):
            signs = _joined([run] * (total // run))
            if total % run == 0 and len(signs) <= LONGEST_STRING:
                yield signs


def scattered(rng: Random, plus: Bounds, runs: Bounds) -> Iterator[str]:
    """Runs with gaps of any width around them, lost and won in turn."""
    for lost in cycle([True, False]):
        lengths = _run_lengths(rng, plus, runs)
        while (nim_sum(lengths) == 0) != lost:
            lengths = _run_lengths(rng, plus, runs)
        pieces = ["", *("+" * run + "-" for run in lengths[:-1]), "+" * lengths[-1]]
        room = LONGEST_STRING - len(_joined(lengths))
        for _ in range(rng.choice([0, rng.randint(0, room), room])):
            pieces[rng.randrange(len(pieces))] += "-"
        yield "".join(pieces)


def _run_lengths(rng: Random, plus: Bounds, runs: Bounds) -> list[int]:
    while True:
        total = rng.randint(*plus)
        cuts = sorted(rng.randint(0, total) for _ in range(rng.randint(*runs) - 1))
        lengths = [end - start for start, end in zip([0, *cuts], [*cuts, total], strict=True)]
        legal = all(1 <= length <= LONGEST_RUN for length in lengths)
        if legal and len(_joined(lengths)) <= LONGEST_STRING:
            return lengths


def of_size(rng: Random, n: int) -> str:
    return _joined([LONGEST_RUN] * (n // LONGEST_RUN + 1))[:n]
