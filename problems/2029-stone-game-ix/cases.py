"""Inputs for Stone Game IX. Zeros, ones and twos are the stones with that remainder modulo 3."""

from collections.abc import Iterator, Sequence
from itertools import cycle, product
from random import Random

from common.rows import Bounds, Row, every_row, random_rows

__all__ = ["every_row", "random_rows"]

LONGEST_ROW = 100_000
GREATEST_VALUE = 10_000

# Drawing and shuffling every stone of a long row would slow the first submit.
_MOST_DRAWN = 200
_MOST_SHUFFLED = 2003


def every_count(zeros: int, others: int) -> Iterator[Row]:
    """Up to that many zeros, and that many each of ones and twos, shortest first."""
    every = product(range(zeros + 1), range(others + 1), range(others + 1))
    for counts in sorted(every, key=sum)[1:]:
        yield _row(Random(str(counts)), counts, 20)


def knife_edge(rng: Random, length: Bounds, greatest: int) -> Iterator[Row]:
    """Nearly as many ones as twos, where one stone more or less changes the winner."""
    odd_zeros = [(1, gap) for gap in (2, 3, -3, -2, 0, 4, 1, -4, -1)]
    for parity, gap in cycle([*odd_zeros, (0, 0), (0, 2), (0, -1)]):
        room = rng.randint(*length) - parity - abs(gap)
        pairs = rng.randint(room // 4, room // 2)
        zeros = parity + (room - 2 * pairs) // 2 * 2
        yield _row(rng, (zeros, pairs + max(gap, 0), pairs + max(-gap, 0)), greatest)


def lopsided(rng: Random, length: Bounds) -> Iterator[Row]:
    """Almost every stone has one remainder, and the few others decide."""
    for common in cycle(range(3)):
        counts = [rng.choice([0, 0, 1, 1, 2, 3]) for _ in range(3)]
        counts[common] += rng.randint(*length) - sum(counts)
        yield _row(rng, counts, GREATEST_VALUE)


def longest_rows() -> Iterator[Row]:
    """The last stone decides, a count passes 16 bits, or the product of two passes 31."""
    yield [GREATEST_VALUE] * LONGEST_ROW
    yield [1] * (LONGEST_ROW - 1) + [2]
    yield [3] * (LONGEST_ROW - 3) + [2, 2, 2]
    yield [2] * 2**16 + [1]
    yield [1, 2] * (LONGEST_ROW // 2)


def of_size(rng: Random, n: int) -> Row:
    return _row(rng, (n - n // 3 * 2, n // 3, n // 3), GREATEST_VALUE)


def _row(rng: Random, counts: Sequence[int], greatest: int) -> Row:
    """That many zeros, ones and twos, well mixed."""
    row: Row = []
    for least, count in zip((3, 1, 2), counts, strict=True):
        drawn = [rng.randrange(least, greatest + 1, 3) for _ in range(min(count, _MOST_DRAWN))]
        row += (drawn * (count // _MOST_DRAWN + 1))[:count]
    starts = list(range(min(len(row), _MOST_SHUFFLED)))
    rng.shuffle(starts)
    return [stone for start in starts for stone in row[start :: len(starts)]]
