"""The probes of one file: how a language spells them, and how they are spliced in.

A *site* is a place that reports events. sites.py chooses the places.
"""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from judge.coaching.reading import Reading
from judge.coaching.tracing.routines import Routine, routines_of
from judge.grading.submission import Submission
from judge.syntax.grammars import FUNCTIONS
from judge.syntax.nodes import Node
from judge.syntax.splices import Splice
from judge.syntax.variables import Variable, is_own_member

GLIMPSE, ROW, TABLE = 2, 12, 40  # how many items of a container are reported

# A scene is the variables at a place. A loop's own site only counts how often it begins.
_Kind = Literal["call", "return", "cached", "loop", "round", "after", "scene", "index", "overflow"]


class Site(NamedTuple):
    kind: _Kind
    node: Node
    routine: Routine
    names: Sequence[str] = ()  # of the values that it reports


class Spelling(NamedTuple):
    module: str = "judge_probe."
    when: str = "if ({}) {};"
    before_test: str = "({} && {}) || ("
    lazy: str = "{}"  # for a variable that may have no value yet
    number: str = "const "  # declares a call's number
    inferred: str = "const "  # declares a result whose type is not written
    nothing: str = "void"  # what a call without a result gives


_SCRIPT = Spelling(lazy="() => {}", nothing="undefined")
SPELLINGS = {
    "python": Spelling(
        "judge_probe.", "{} and {};", "({} and {}) or (", "lambda: {}", "", "", "None"
    ),
    "java": Spelling("stonejudge.Probe.", number="long ", inferred="var "),
    "cpp": Spelling("judge_probe::", number="judge_probe::Count ", inferred="auto "),
    "javascript": _SCRIPT,
    "typescript": _SCRIPT,
}


class Probes:
    def __init__(self, submission: Submission) -> None:
        self.submission, self.language = submission, submission.language.name
        signature = submission.problem.signature
        entry = submission.entry.name if submission.entry else signature.method
        self.code = Reading(submission.parsed.source.text, self.language, entry, signature)
        self.routines = routines_of(self.code)
        self.spelling = SPELLINGS[self.language]
        self.sites: list[Site] = []
        self.replaced: list[Splice] = []
        self._wraps: list[tuple[Node, str, str]] = []

    def site(self, kind: _Kind, node: Node, routine: Routine, names: Sequence[str] = ()) -> int:
        self.sites.append(Site(kind, node, routine, names))
        return len(self.sites) - 1

    def splices(self) -> list[Splice]:
        wraps = sorted(self._wraps, key=lambda wrap: (wrap[0].start, -wrap[0].end))
        closings = [node.followed(after) for node, _, after in reversed(wraps)]
        return [*closings, *(node.preceded(before) for node, before, _ in wraps), *self.replaced]

    # The text of a probe.

    def call(self, function: str, *arguments: object) -> str:
        return f"{self.spelling.module}{function}({', '.join(map(str, arguments))})"

    def when(self, condition: str, call: str) -> str:
        return self.spelling.when.format(condition, call)

    def say(self, site: int, place: Node, most: int, number: str = "0") -> str:
        shown = (self.show(name, place, most) for name in self.sites[site].names)
        return self.call("say", site, number, *shown)

    def show(self, name: str, place: Node, most: int) -> str:
        if levels := self.array_levels(name, place):
            sizes = ", ".join(f"sizeof {name}{'[0]' * level}" for level in range(levels + 1))
            name = self.call("raw", f"&{name}{'[0]' * levels}", f"{{{sizes}}}")
        return self.call("show", self.spelling.lazy.format(name), most)

    # Where it goes.

    def wrap(self, node: Node, before: str, after: str) -> None:
        """Of two around one node, the first is the outer."""
        self._wraps.append((node, before, after))

    def before(self, statement: Node, probe: str) -> None:
        self._wrap_statement(statement, probe + (self._new_line(statement) or " "), "")

    def after(self, statement: Node, probe: str) -> None:
        probe = probe.removesuffix(";") if self.language == "python" else probe  # it refuses `;;`
        self._wrap_statement(statement, "", (self._new_line(statement) or "; ") + probe)

    def _new_line(self, statement: Node) -> str:
        """In Python, a statement that starts its line cannot always share it."""
        column = statement.start - statement.file.line_starts[statement.line - 1]
        starts_it = self.language == "python" and column == len(statement.indentation)
        return f"\n{statement.indentation}" if starts_it else ""

    def _wrap_statement(self, statement: Node, before: str, after: str) -> None:
        if self.language != "python" and (
            statement.parent.kind != "block" or statement.kind == "return"
        ):
            before, after = f"{{ {before}", f"{after} }}"
        self.wrap(statement, before, after)

    # What it may read.

    def variables(self, routine: Routine, place: Node) -> list[str]:
        """Those of a function that can be read at a place."""
        tests = place.parent.all("condition") if place.role == "body" else []
        tested = {word for test in tests for word in test.tokens()}  # so they have a value
        used = {*routine.mentions, *routine.parameters} - {"self"}
        own = (
            name
            for name, variable in reversed(self.code.variables.visible(place).items())
            if name in used
            and _is_data(variable)
            and (name in tested or not self._is_unsafe(variable))
        )
        fields = (n.text for n in routine.nodes if is_own_member(n) and n.role != "function")
        return list(dict.fromkeys([*own, *fields]))

    def _is_unsafe(self, variable: Variable) -> bool:
        """Java refuses to read a local that may be unset. In C++ such a pointer leads anywhere."""
        if variable.value or variable.declaration.kind != "declaration":
            return False
        is_local = variable.scope.kind != "class"
        return is_local if self.language == "java" else "*" in variable.written_type

    def array_levels(self, name: str, place: Node) -> int:
        """The dimensions of one of C's arrays, or 0."""
        variable = self.code.variables.named(name, place)
        parts = variable.declarator.walk() if variable and not variable.is_parameter else ()
        return sum(node.type == "array_declarator" for node in parts)


def _is_data(variable: Variable) -> bool:
    return not (variable.value and variable.value.kind in FUNCTIONS)
