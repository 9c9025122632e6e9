"""Inputs for Nim Game."""

from collections.abc import Iterator
from itertools import cycle
from random import Random

from common.rows import Bounds


def consecutive_heaps(stones: Bounds) -> Iterator[int]:
    yield from range(stones[0], stones[1] + 1)


def round_heaps() -> Iterator[int]:
    """Where a table, a cut-off or a narrow number type is likely to end."""
    for power in range(3, 10):
        yield from (10**power, 10**power + 1)
    for power in 8, 15, 16, 24, 30:
        yield from (2**power - 1, 2**power, 2**power + 2)


def every_scale(rng: Random, bits: Bounds) -> Iterator[int]:
    """Heaps of each bit length in turn, half of them lost."""
    for length in cycle(range(bits[0], bits[1] + 1)):
        for spare in 0, rng.randint(1, 3):
            yield 4 * rng.randrange(2 ** (length - 3), 2 ** (length - 2)) + spare


def of_size(rng: Random, n: int) -> int:
    return n
