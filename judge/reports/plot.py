"""Measured growth, drawn with characters that every console has."""

from collections.abc import Callable, Iterator
from math import log

from judge.coaching.measuring import Sweep
from judge.reports.terminal import BOLD, Line, Styled

_COLUMNS, _ROWS = 56, 7
_LEAST_RANGE = 30  # a flat series is drawn flat, not with its noise magnified


def growth_plot(
    title: str, sweep: Sweep, best: str, unit: Callable[[float], str]
) -> Iterator[Line]:
    alike = ", which measures as O(n)" if best == "n log n" else ""
    known = f"  (best known: {_big_o(best)}{alike})"
    yield [Styled(f"{title}: {_big_o(sweep.growth)}", BOLD), known]
    if len(sweep.series) < 2:
        return
    sizes, amounts = zip(*sweep.series, strict=True)
    low, high = min(amounts), max(*amounts, _LEAST_RANGE * min(amounts))
    grid = [[" "] * _COLUMNS for _ in range(_ROWS)]
    for size, amount in sweep.series:
        column = _place(size, sizes[0], sizes[-1], _COLUMNS)
        grid[_ROWS - 1 - _place(amount, low, high, _ROWS)][column] = "*"
    labels = [unit(high), *[""] * (_ROWS - 2), unit(low)]
    for label, row in zip(labels, grid, strict=True):
        yield f"{label:>10} |{''.join(row).rstrip()}"
    yield f"{'':>10} +{'-' * _COLUMNS}"
    first, last = f"n={sizes[0]}", f"n={sizes[-1]:,}"
    yield f"{'':>12}{first}{'both axes logarithmic':^{_COLUMNS - len(first) - len(last)}}{last}"


def byte_text(count: float) -> str:
    if count < 1024:
        return f"{count:.0f} B"
    return f"{count / 1024:.1f} KB" if count < 1 << 20 else f"{count / (1 << 20):.1f} MB"


def _big_o(growth: str) -> str:
    return growth if growth in ("exponential", "inconclusive") else f"O({growth})"


def _place(value: float, low: float, high: float, slots: int) -> int:
    return round(log(value / low) / log(high / low) * (slots - 1))
