"""Inputs for Stone Game. Every answer is true, so a case tells most when the win is narrow."""

from collections.abc import Iterator
from random import Random

from common.rows import Bounds, Row, every_row, random_row, shaped_rows
from common.take_an_end import lengthened


def _even_size(rng: Random, length: Bounds) -> int:
    return 2 * rng.randint(length[0] // 2, length[1] // 2)


def _with_odd_sum(row: Row) -> Row:
    if sum(row) % 2 == 0:
        row[-1] += 1 if row[-1] == 1 else -1
    return row


def every_legal_row(alphabet: list[int], length: Bounds) -> Iterator[Row]:
    return (row for row in every_row(alphabet, length) if len(row) % 2 == 0 and sum(row) % 2)


def random_legal_rows(rng: Random, length: Bounds, values: Bounds) -> Iterator[Row]:
    while True:
        yield _with_odd_sum(random_row(rng, _even_size(rng, length), values))


def legal_shapes(size: int, values: Bounds) -> Iterator[Row]:
    return map(_with_odd_sum, shaped_rows(size, values))


def knife_edge(rng: Random, length: Bounds, values: Bounds) -> Iterator[Row]:
    """Games that Alice wins by one stone."""
    while True:
        pile = rng.randint(values[0], max(values[0], values[1] // 4))
        pair = [pile, pile + 1] if rng.randrange(2) else [pile + 1, pile]
        yield lengthened(rng, pair, _even_size(rng, length), values)


def corners(size: int, values: Bounds) -> Iterator[Row]:
    """The greatest total, and the greatest margin."""
    yield _with_odd_sum([values[1]] * size)
    yield _with_odd_sum([*values] * (size // 2))


def of_size(rng: Random, n: int) -> Row:
    return _with_odd_sum(random_row(rng, n + n % 2, (1, 500)))
