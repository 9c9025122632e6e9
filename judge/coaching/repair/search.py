"""Searching for the likeliest patch that makes a failed file pass."""

from collections.abc import Callable, Iterable, Sequence
from heapq import heapify, heappop, heappush
from itertools import chain, islice

from judge.coaching.repair.candidates import Candidates
from judge.coaching.repair.confirming import Confirmation
from judge.coaching.repair.edits import Edit, Patch
from judge.coaching.repair.leads import Lead, weighed
from judge.coaching.repair.screening import screen
from judge.coaching.repair.symptoms import LARGE_CASE_STEPS, STEPS, Symptoms, examine
from judge.coaching.repair.trials import Test, Trials
from judge.grading.cases import Case

_LONGEST_PATCH = 3
_BATCH = 48
_RESIZED_FIRST = 2
_SHARE_FOR_LONGER = 0.4  # of the time
_CHEAP_LEADS, _HOPEFUL_LEADS, _LEADS_OF_A_BATCH = 100, 100, 8


class Search:
    """Single edits first, a build's worth at a time; then patches of two and three."""

    def __init__(
        self,
        candidates: Candidates,
        trials: Trials,
        confirmation: Confirmation,
        small: Sequence[Case],
        *,
        slow: bool,
    ) -> None:
        self._candidates, self._trials, self._confirmation = candidates, trials, confirmation
        self._slow = slow
        self._tests = [Test(case, STEPS) for case in small]
        self._symptoms = Symptoms([], [])
        self._tried: set[frozenset[Edit]] = set()
        self._hopeful: list[Patch] = []
        self.on_progress: Callable[[int], None] = lambda tried: None

    def run(self, smallest: Callable[[], Case]) -> Patch | None:
        """`smallest` gives a failing case, for when none of the small ones fails."""
        if found := self._rebuilt(self._candidates.speed_ups(), 0):
            return found
        trials, bands = self._trials, self._candidates.bands()
        likeliest = trials.load(next(bands, []))
        self._symptoms = self._first_symptoms(smallest)
        kept_for_longer = trials.seconds_left * _SHARE_FOR_LONGER
        if (found := self._first_band(likeliest, kept_for_longer)) or not self._symptoms.failing:
            return found
        is_loaded = True
        while trials.seconds_left > kept_for_longer and (band := next(bands, [])):
            is_loaded = False
            if found := self._single(trials.load(band)):
                return found
        if self._confirmation.luck:
            return None  # two edits pass by luck far too easily
        if not is_loaded and trials.seconds_left > trials.build_seconds:
            leads = chain.from_iterable(self._hopeful[:_HOPEFUL_LEADS])
            likeliest, is_loaded = trials.load(list(dict.fromkeys([*likeliest, *leads]))), True
        return self._longer(likeliest) if is_loaded else None

    def _first_band(self, edits: list[Edit], seconds_to_keep: float) -> Patch | None:
        symptoms, candidates = self._symptoms, self._candidates
        others = candidates.other_changes(trusting=not self._confirmation.luck)
        if self._slow and symptoms.only_runs_out and not symptoms.hangs:
            return self._speed_up(edits) or self._rebuilt(others, 0) or self._single(edits)
        resized, kept = candidates.size_changes(), seconds_to_keep if symptoms.failing else 0
        # People widen the variable, though a cast at the line that overflows would pass too.
        first = islice(resized, _RESIZED_FIRST if symptoms.are_rare else 0)
        return (
            self._rebuilt(chain(candidates.scope_changes(), first), kept)
            or self._single(edits)
            or self._rebuilt(chain(resized, others), kept)
        )

    def _first_symptoms(self, smallest: Callable[[], Case]) -> Symptoms:
        symptoms = examine(self._trials, (), self._tests, slow=self._slow)
        if not (symptoms.failing or symptoms.passing):  # it builds a table first
            self._tests = [test._replace(steps=LARGE_CASE_STEPS) for test in self._tests[:12]]
            symptoms = examine(self._trials, (), self._tests, slow=False)
        if symptoms.failing:
            return symptoms
        # It may keep state between calls.
        right = [test for test, _ in symptoms.passing]
        run_up = [test.case for test in right[-6:]]
        later = [test._replace(run_up=run_up, steps=8 * test.steps) for test in right[:12]]
        for tests in [Test(smallest(), LARGE_CASE_STEPS)], later:
            if failing := examine(self._trials, (), tests, slow=self._slow).failing:
                self._tests += [test for test, _ in failing]
                return symptoms._replace(failing=failing)
        return symptoms

    def _single(self, edits: list[Edit]) -> Patch | None:
        symptoms = self._symptoms
        if symptoms.only_runs_out and all(test.steps > STEPS for test, _ in symptoms.failing):
            return None  # no case fails, or each trial would take too long
        patches: list[Patch] = [(edit,) for edit in self._candidates.ranked(edits, symptoms)]
        batches = (patches[start : start + _BATCH] for start in range(0, len(patches), _BATCH))
        return next(filter(None, (self._try(batch, symptoms) for batch in batches)), None)

    def _speed_up(self, edits: list[Edit]) -> Patch | None:
        quicker = ((edit,) for edit in edits if self._candidates.is_a_speed_up(edit))
        return next((patch for patch in quicker if self._passes(patch, eager=True)), None)

    def _rebuilt(self, edits: Iterable[Edit], seconds_to_keep: float) -> Patch | None:
        """Try edits that each need a build of their own."""
        for edit in edits:
            if self._trials.seconds_left <= seconds_to_keep:
                break
            if self._confirmation.rebuilder.passes((edit,)):
                return (edit,)
        return None

    def _longer(self, edits: list[Edit]) -> Patch | None:
        """Always go on with the lead whose next edit makes the likeliest patch."""
        trials, candidates, loaded = self._trials, self._candidates, set(edits)
        cheap = candidates.ranked(edits, self._symptoms, everywhere=False)[:_CHEAP_LEADS]
        hopeful = [edit for (edit,) in self._hopeful[:_HOPEFUL_LEADS] if edit in loaded]
        firsts = [(edit,) for edit in dict.fromkeys(hopeful + cheap)]
        least_cost = min((edit.cost for edit in edits), default=0)
        heapify(queue := weighed(trials, firsts, Lead(0, 0, (), self._symptoms), least_cost))
        while queue and trials.seconds_left > 0:
            if not (lead := heappop(queue)).symptoms:
                tests = self._confirmation.refuters[:4] + self._tests
                lead.symptoms = examine(trials, lead.patch, tests, slow=self._slow, enough=4)
                lead.untried = (
                    candidates.ranked(edits, lead.symptoms) if lead.symptoms.failing else []
                )
            batch, lead.untried, self._hopeful = lead.untried[:_BATCH], lead.untried[_BATCH:], []
            patches = [(*lead.patch, e) for e in batch if trials.can_combine(lead.patch, e)]
            if patches and (found := self._try(patches, lead.symptoms)):
                return found
            if self._hopeful and len(lead.patch) + 1 < _LONGEST_PATCH:
                for further in weighed(trials, self._hopeful[:_LEADS_OF_A_BATCH], lead, least_cost):
                    heappush(queue, further)
            if lead.untried:
                lead.priority = lead.rank + lead.untried[0].cost
                heappush(queue, lead)
        return None

    def _try(self, patches: list[Patch], symptoms: Symptoms) -> Patch | None:
        patches = [patch for patch in patches if frozenset(patch) not in self._tried]
        self._tried.update(map(frozenset, patches))
        self.on_progress(len(self._tried))
        passing, hopeful = screen(self._trials, patches, symptoms)
        self._hopeful += hopeful
        if found := next(filter(self._passes, passing), None):
            shorter = (tuple(e for e in found if e is not edit) for edit in found[:-1])
            return next(filter(self._passes, shorter), found)
        return None

    def _passes(self, patch: Patch, *, eager: bool = False) -> bool:
        is_in_time = self._trials.seconds_left > 0
        return is_in_time and self._confirmation.passes(
            patch, self._symptoms, slow=self._slow, eager=eager
        )
