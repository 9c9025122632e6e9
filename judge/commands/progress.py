"""What the learner has solved, what they last worked on, and what comes next."""

from collections.abc import Sequence
from contextlib import suppress

from judge.grading.shipped import solution_files
from judge.grading.verdicts import Verdict
from judge.languages import registry
from judge.problems.catalog import Catalog
from judge.problems.model import Problem
from judge.reports import terminal
from judge.storage import bookmarks, history
from judge.storage.bookmarks import Bookmarks


class Course:
    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self.status = _statuses(catalog.problems)
        self._place = last_place()
        self._track = next((p.track for p in catalog.problems if p.id == self._place.problem), None)

    def due(self, track: str | None = None) -> Problem | None:
        """The first unsolved problem from a track's bookmark on, or else in the tracks after it."""
        tracks = self._catalog.tracks
        for name in _starting_at(list(tracks), track or self._track):
            by_id = {problem.id: problem for problem in tracks[name]}
            for problem_id in _starting_at(list(by_id), self._place.by_track.get(name)):
                if self.status[problem_id] != "solved":
                    return by_id[problem_id]
        return None

    def after_current(self, track: str | None = None) -> Problem | None:
        """The current problem is the one last worked on or, once that is solved, the one due."""
        unsolved = {p.id: p for p in self._catalog.problems if self.status[p.id] != "solved"}
        current = unsolved.get(self._place.problem)
        if not current or track not in (None, current.track):
            current = self.due(track)
        return current and unsolved[_starting_at(list(unsolved), current.id)[1 % len(unsolved)]]


def _starting_at(names: list[str], first: str | None) -> list[str]:
    """All of them, going round from `first` if it is among them."""
    start = names.index(first) if first in names else 0
    return names[start:] + names[:start]


def last_place() -> Bookmarks:
    """By the last starter that was asked for or the last submission, whichever came later."""
    place = bookmarks.load()
    with suppress(history.HistoryError):  # the commands that depend on it say so
        for last in history.attempts()[-1:]:
            if last.id != place.submission:
                place = Bookmarks(last.problem, last.language, last.id, place.by_track)
    return place if place.language in registry.NAMES else place._replace(language=registry.NAMES[0])


def note_start(problem: Problem, language: str, *, bookmark: bool) -> None:
    place = last_place()
    by_track = place.by_track | ({problem.track: problem.id} if bookmark else {})
    bookmarks.save(Bookmarks(problem.id, language, place.submission, by_track))


def _statuses(problems: Sequence[Problem]) -> dict[str, str]:
    """Map each problem's id to "new", "attempted" or "solved"."""
    try:
        tried = history.sources_by_outcome()
    except history.HistoryError as error:
        terminal.warn(str(error))
        tried = {}

    def status(problem: Problem) -> str:
        accepted, failed = (tried.get((problem.id, passed), []) for passed in (True, False))
        if accepted and not set(map(_lines, accepted)) <= _shipped(problem):
            return "solved"
        return "attempted" if failed else "new"

    return {problem.id: status(problem) for problem in problems}


def _shipped(problem: Problem) -> set[bytes]:
    """Submitting one of these solves nothing."""
    sources = set()
    for folder, path in solution_files(problem):
        if folder in ("", Verdict.ACCEPTED):
            with suppress(OSError), open(path, "rb") as file:
                sources.add(_lines(file.read()))
    return sources


def _lines(source: bytes) -> bytes:
    return b"\n".join(source.strip().splitlines())
