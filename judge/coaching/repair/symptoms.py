"""How a file, with or without a patch, behaves on small cases."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from judge.coaching.repair.edits import Patch
from judge.coaching.repair.trials import Outcome, Test, Trials
from judge.grading.cases import Case

STEPS = 3000  # what a small case may take
LARGE_CASE_STEPS = 300 * STEPS

_SMALLEST, _SPREAD = 16, 32
_LONGEST_SMALL_CASE = 70
_CHUNK = 12
_RARE = 0.1
_EARLY = 4  # steps, by which it has returned before its real work

Ran = tuple[Test, Outcome]


class Symptoms(NamedTuple):
    failing: list[Ran]
    passing: list[Ran]

    @property
    def statements_run(self) -> frozenset[int]:
        return frozenset().union(*(outcome.ran for _, outcome in self.failing + self.passing))

    @property
    def crashed_at(self) -> int | None:
        """Where most of the failing cases crash."""
        return Counter(outcome.crashed_at for _, outcome in self.failing).most_common(1)[0][0]

    @property
    def are_rare(self) -> bool:
        return len(self.failing) <= _RARE * len(self.passing)

    @property
    def only_runs_out(self) -> bool:
        """Whether it is right on all that it finishes."""
        return all(outcome.unfinished for _, outcome in self.failing)

    @property
    def hangs(self) -> bool:
        """Whether it runs out of steps on a case so small that no method could be that slow."""
        ran = sorted(self.failing + self.passing, key=lambda pair: by_size(pair[0].case))
        return any(outcome.unfinished for _, outcome in ran[: _SMALLEST // 2])


def by_size(case: Case) -> tuple[int, str]:
    """Orders cases from the smallest, without the cost of parsing them."""
    return len(case.text), case.text


def small_cases(cases: Sequence[Case]) -> list[Case]:
    """The very smallest, then a spread of slightly larger ones."""
    ordered = sorted((case for case in cases if case.is_answered), key=by_size)
    larger = [case for case in ordered[_SMALLEST:] if len(case.text) <= _LONGEST_SMALL_CASE]
    return ordered[:_SMALLEST] + larger[:: len(larger) // _SPREAD + 1]


def examine(
    trials: Trials, patch: Patch, tests: Sequence[Test], *, slow: bool, enough: int = 100
) -> Symptoms:
    """With `slow`, a case that runs out of steps has failed. Otherwise it is left out."""
    ran: list[Ran] = []
    for start in range(0, len(tests), _CHUNK):
        chunk = tests[start : start + _CHUNK]
        (outcomes,) = trials.run([patch], chunk, watch=True)
        ran += ((_fitted(p, o), o) for p, o in zip(chunk, outcomes, strict=True))
        is_too_large = 2 * sum(outcome.unfinished for outcome in outcomes) > len(chunk)
        if is_too_large or sum(not outcome.right for _, outcome in ran) >= enough:
            break
    wrong = [(test, o) for test, o in ran if not o.right and not o.unfinished]
    unfinished = [(test, o) for test, o in ran if o.unfinished and slow]
    return Symptoms(wrong + unfinished, [(test, o) for test, o in ran if o.right])


def _fitted(test: Test, outcome: Outcome) -> Test:
    """With few more steps than it has just taken, since many an edit makes an endless loop."""
    spare = STEPS if outcome.crashed_at is not None or outcome.steps < _EARLY else STEPS // 4
    return test if outcome.unfinished else test._replace(steps=spare + 4 * outcome.steps)
