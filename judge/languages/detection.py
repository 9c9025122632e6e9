"""Working out which problem a file answers, and which of its methods to call."""

from collections.abc import Sequence

from judge.errors import UsageError
from judge.languages.base import SOLUTION_CLASS, Method, Parsed, loose
from judge.problems.model import Problem


class UnrelatedFileError(UsageError):
    """Nothing in the file is even named for one of our problems."""


def entry_for(problem: Problem, methods: Sequence[Method]) -> Method | None:
    """Class Solution wins, then a method that is no helper, then the exact name, then the last."""

    def rank(method: Method) -> tuple[bool, bool, bool]:
        exact = method.name == problem.signature.method
        return method.owner == SOLUTION_CLASS, not method.helper_of(), exact

    fitting = [m for m in _named(problem, methods) if m.fits(problem.signature) and not m.replaced]
    return max(reversed(fitting), key=rank, default=None)


def rival_note(problem: Problem, methods: Sequence[Method], entry: Method) -> str | None:
    """Say which class was judged, where several have the method."""
    owners = {m.owner for m in _named(problem, methods) if m.owner and m.fits(problem.signature)}
    if len(owners) < 2:
        return None
    return f"{len(owners)} classes have {entry.name}; the one on line {entry.line} was judged."


def detect_problem(path: str, parsed: Parsed, problems: Sequence[Problem]) -> Problem:
    named = [(problem, m) for problem in problems for m in _named(problem, parsed.methods)]
    entries = [(p, m) for p, m in named if _suits(m, p) and not m.helper_of()]
    current = [(p, m) for p, m in entries if not m.replaced]
    found = list(dict.fromkeys(problem for problem, _ in current or entries))
    if len(found) == 1:
        return found[0]
    if found:
        choices = " and ".join(f"{problem.id} ({problem.signature.method})" for problem in found)
        raise UsageError(f"{path}: it has methods for {choices}; choose with --problem")
    error = UsageError if named else UnrelatedFileError
    raise error(f"{path}: {_why_not(parsed, named, problems)}")


def _suits(method: Method, problem: Problem) -> bool:
    return method.fits(problem.signature) and not method.contradicts(problem.signature)


def _named(problem: Problem, methods: Sequence[Method]) -> list[Method]:
    wanted = loose(problem.signature.method)
    return [method for method in methods if loose(method.name) == wanted]


def _why_not(
    parsed: Parsed, named: list[tuple[Problem, Method]], problems: Sequence[Problem]
) -> str:
    for problem, method in named:
        if _suits(method, problem):
            return (
                f"{method.name} is only a helper of {method.helper_of()}; "
                f"to judge it anyway, add --problem {problem.id}"
            )
        wanted = ", ".join(f"{name}: {kind}" for name, kind in problem.signature.parameters.items())
        return f"{method.name} does not take ({wanted}) as problem {problem.id} asks"
    if parsed.syntax_error:
        fault = parsed.syntax_error.fault
        where = f" on line {fault.frames[-1].line}" if fault.frames else ""
        return f"no known method, and it does not compile{where}: {fault.message}"
    from difflib import get_close_matches

    known = {loose(problem.signature.method): problem for problem in problems}
    for method in parsed.methods:
        for close in get_close_matches(loose(method.name), known, n=1, cutoff=0.85):
            problem = known[close]
            return (
                f"no method of a known problem; if {method.name} is meant for {problem}, "
                f"call it {problem.signature.method}"
            )
    return "no method of a known problem; `judge list` shows them, and --problem names one"
