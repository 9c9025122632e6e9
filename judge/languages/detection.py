"""Which problems a file is meant for, whether or not it answers them rightly.

A file that defines a problem's method, or a near miss of it, is meant for that problem. It is
excused only by a namesake's label, by a namesake's parameters, or as another problem's helper.
"""

import re
from collections.abc import Sequence

from judge.errors import UsageError
from judge.languages.base import Parsed, Source
from judge.languages.entry import Methods, fits, has_parameters_of, takes_nodes
from judge.languages.labels import labelled_ids, labels_of
from judge.languages.methods import Method, is_solution, loose
from judge.problems.model import Namesake, Problem

_DRIVER = re.compile(
    r"_*(main|test|solve|solution|answer|demo|example|driver|run|call|exec|wrap|try|verify|bench"
    r"|play|check$|print|show|assert|expect|compare)",
    re.IGNORECASE,
)
# A node's fields, after a dot or an arrow, or taken apart in braces.
_USES_NODES = rb"[.>](left|right|next)\b|{\s*(left|right)\s*[,:]|,\s*(left|right)\s*}"


class UnrelatedFileError(UsageError):
    """The file is not meant for any of our problems."""


class DoubtfulFileError(UnrelatedFileError):
    """It is probably not meant for one, but the user should hear of it."""


def detect_problems(
    source: Source, parsed: Parsed, methods: Methods, known: Sequence[Problem]
) -> list[Problem]:
    """At least one, or else raise UnrelatedFileError."""
    claims: dict[Method, list[Problem]] = {}
    for problem in known:
        for method in methods.named_for(problem) or methods.near_misses(problem):
            # `NimGame()` takes nothing, and is a driver that is named after a title.
            takes_input = method.parameters or method.variadic or method.flaw
            if takes_input or method.name == problem.signature.method:
                claims.setdefault(method, []).append(problem)
    outcomes: list[Problem | str] = []
    for name in dict.fromkeys(loose(method.name) for method in claims):
        named = [method for method in claims if loose(method.name) == name]
        exact = [p for p in claims[named[0]] if loose(p.signature.method) == name]
        rivals = exact or claims[named[0]]
        # Beside one that can be called, the others of its name are helpers or old attempts.
        fitting = {m: [p for p in rivals if fits(m, p.signature)] for m in named}
        found = []
        for method in [m for m in named if fitting[m]] or named:
            problem = _likeliest(source, method, fitting[method] or rivals)
            found.append(_unless_excused(source, methods, method, problem, known))
        excuses = [excuse for excuse in found if isinstance(excuse, str)]
        outcomes += found if any(fitting.values()) else excuses or found[:1]
    if problems := list(dict.fromkeys(o for o in outcomes if isinstance(o, Problem))):
        return problems
    if outcomes:
        raise UnrelatedFileError(f"{source.path}: {outcomes[0]}")
    return [_problem_by_label(source, parsed, methods, known)]


def for_namesake(other: Namesake, problem: Problem) -> str:
    return (
        f"this is for problem {other.id} {other.title}, which the judge does not have; "
        f"to judge it as {problem}, add --problem {problem.id}"
    )


def _likeliest(source: Source, method: Method, rivals: list[Problem]) -> Problem:
    """Among our problems that share a method's name."""
    rivals = [problem for problem in rivals if has_parameters_of(problem, method)] or rivals
    if len(rivals) == 1:
        return rivals[0]
    labelled = (p for label in labels_of(source) for p in rivals if label.names(p))
    uses_nodes = bool(re.search(_USES_NODES, source.content))
    rivals = sorted(rivals, key=lambda p: not p.is_added)  # the user is likelier to be at theirs
    suiting = (problem for problem in rivals if takes_nodes(problem) == uses_nodes)
    return next(labelled, None) or next(suiting, rivals[0])


def _unless_excused(
    source: Source, methods: Methods, method: Method, problem: Problem, known: Sequence[Problem]
) -> Problem | str:
    """The problem that the method must answer, or why there is none."""
    if problem.signature.members:
        return problem
    if other := _namesake(source, method, problem):
        return next((p for p in known if p.id == other.id), for_namesake(other, problem))
    others = (other for other in known if other is not problem)
    entries = {m for p in others for m in methods.named_for(p) if fits(m, p.signature)}
    for user in methods.users(method):
        serves = user in entries or _is_another_entry(user, method, problem)
        if serves and not any(label.names(problem) for label in labels_of(source)):
            anyway = f"to judge it as {problem}, add --problem {problem.id}"
            return f"{method.name} is only a helper of {user.name}; {anyway}"
    return problem


def _namesake(source: Source, method: Method, problem: Problem) -> Namesake | None:
    ids = labelled_ids(source, problem) if problem.namesakes else set()
    written = [parameter.name for parameter in method.parameters]
    for other in problem.namesakes if ids != {problem.id} else ():
        # Where the label is unclear, a method that can be run is told by its answers.
        by_label = other.id in ids and not (problem.id in ids and fits(method, problem.signature))
        by_parameters = written == other.parameters and not has_parameters_of(problem, method)
        if by_label or (written and by_parameters):
            return other
    return None


def _is_another_entry(user: Method, method: Method, problem: Problem) -> bool:
    """As against a driver, which only tries the method out."""
    if user.private or not user.parameters or _DRIVER.match(user.name):
        return False
    if not fits(method, problem.signature):
        return True
    if loose(user.name).startswith(loose(method.name)):
        return False  # a second attempt
    # LeetCode's names have several words, where a driver's often has one.
    like_leetcodes = user.returns and bool(re.search("[a-z][A-Z_]", user.name))
    return like_leetcodes or method.private or not has_parameters_of(problem, method)


def _problem_by_label(
    source: Source, parsed: Parsed, methods: Methods, known: Sequence[Problem]
) -> Problem:
    """The problem whose label it has and whose method it lacks. Raises UnrelatedFileError."""
    suspects = [
        (method, problem)
        for method in methods.all
        for problem in known
        if loose(method.name).rstrip("0123456789") == loose(problem.signature.method)
    ]
    for label, problem in ((label, p) for label in labels_of(source) for p in known):
        titled, numbered = label.is_title(problem), label.number == problem.id
        tests_it = f"{problem.signature.method}(".encode() in source.content
        for method in methods.all if titled or (numbered and not label.words) else ():
            in_solution, as_asked = is_solution(method.owner), has_parameters_of(problem, method)
            plausible = as_asked or (titled and numbered and fits(method, problem.signature))
            if _DRIVER.match(method.name) or not plausible or (tests_it and not in_solution):
                continue
            # A small number may be a day's, and a title alone may be any program's.
            if in_solution or (as_asked and numbered and (titled or len(label.number) > 2)):
                return problem
            suspects.append((method, problem))
    for method, problem in suspects:
        raise DoubtfulFileError(
            f"{source.path}: no method of a known problem; if {method.name} is meant for "
            f"{problem}, call it {problem.signature.method}"
        )
    raise UnrelatedFileError(f"{source.path}: {_why_not(parsed)}")


def _why_not(parsed: Parsed) -> str:
    if parsed.syntax_error:
        fault = parsed.syntax_error.fault
        where = f" on line {fault.frames[-1].line}" if fault.frames else ""
        return f"no known method, and it does not compile{where}: {fault.message}"
    return "no method of a known problem; `judge list` shows them, and --problem names one"
