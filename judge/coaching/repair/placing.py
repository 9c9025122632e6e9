"""Putting many edits into one file, each behind a switch, with a probe before every statement.

A *site* is a statement, the gap before or after one, or an expression in a heading or declaration.
`judge_on[site]` is 0 for the file as it was, or else the number of the alternative to run.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change, Edit, indented, starts_its_line, unindented
from judge.coaching.repair.switches import SWITCHES
from judge.syntax.grammars import FUNCTIONS, LOOPS
from judge.syntax.nodes import Node
from judge.syntax.parsing import parse
from judge.syntax.places import is_statement, is_target
from judge.syntax.splices import Splice, spliced
from judge.syntax.variables import declared_name

MOST_PLACES = 4096  # statements, and sites, that a harness has room for
_ASSIGNED = re.compile(r"(?m)(?:^|(?<=[:=])) *(\w+(?: *, *\w+)*) *[-+*/%&|^]*=(?!=)")
_SHARING = ("nonlocal_statement", "global_statement")
_TAG = "judge_edit"  # marks each line of an alternative, so that a compiler's complaint names it


class Site(NamedTuple):
    node: Node
    where: str = "instead"


def edits_at(text: str, lines: set[int]) -> set[int]:
    """The edits on these lines of a placed file. A line without one goes to the last before it."""
    found, latest = set[int](), list[str]()
    for number, line in enumerate(text.split("\n"), 1):
        latest = re.findall(rf"{_TAG} (\d+)", line) or latest
        found.update(map(int, latest if number in lines else ()))
    return found


class Placer:
    def __init__(self, code: Code) -> None:
        self._code, self._switches = code, SWITCHES[code.language]
        probed = [node for node in code.statements if self._may_be_probed(node)]
        self.numbers = {node: number for number, node in enumerate(probed[: MOST_PLACES - 1], 1)}
        self._alternatives: dict[Site, list[str]] = {}
        self._site_numbers: dict[Site, int] = {}
        self._assigned: dict[Node, set[str]] = {}
        self.sites_of = cache(self._sites_of)

    def statement_of(self, node: Node) -> int:
        """The number of the statement that runs it, or 0."""
        return next((self.numbers[n] for n in (node, *node.ancestors()) if n in self.numbers), 0)

    def _sites_of(self, edit: Edit) -> dict[Site, list[Change]] | None:
        """None if it cannot be switched, as with a change of type."""
        sites: dict[Site, list[Change]] = {}
        own = [(self._site(change), change) for change in edit.changes]
        for site, change in own:
            if not site:
                return None
            around = (
                s
                for s, _ in own
                if s and s.where == site.where == "instead" and s.node.holds(site.node)
            )
            outermost = max(around, key=lambda s: s.node.end - s.node.start, default=site)
            sites.setdefault(outermost, []).append(change)
        return sites

    def place(self, edits: Sequence[Edit]) -> tuple[list[Splice], dict[Edit, dict[int, int]]]:
        """The splices that make the file, and each edit's choice at each of its sites."""
        self._alternatives = defaultdict(list)
        self._site_numbers = {}
        choices: dict[Edit, dict[int, int]] = defaultdict(dict)
        for index, edit in enumerate(edits):
            sites = self.sites_of(edit) or {}
            texts = {site: self._alternative(site, sites[site], index) for site in sites}
            if any(self._hides_a_variable(site.node, text) for site, text in texts.items()):
                continue
            for site, text in texts.items():
                number = self._site_numbers.setdefault(site, len(self._site_numbers))
                self._alternatives[site].append(text)
                choices[edit][number] = len(self._alternatives[site])
        self._alternatives = dict(self._alternatives)
        return list(self._splices(self._code.root)), choices

    def _hides_a_variable(self, place: Node, text: str) -> bool:
        """In Python, to assign to a name anywhere in a function makes it that function's own."""
        function = (
            None if self._code.has_braces or not is_statement(place) else place.inside("function")
        )
        if not function or "=" not in text:
            return False
        if function not in self._assigned:
            own = {v.name.text for v in self._code.variables.all if v.scope is function}
            inside = function.walk(lambda node: node.kind in FUNCTIONS)
            self._assigned[function] = own | {n.text for n in inside if is_target(n)}
        targets = " ".join(_ASSIGNED.findall(text))
        return not self._assigned[function].issuperset(re.findall(r"\w+", targets))

    def _may_be_probed(self, node: Node) -> bool:
        if not node.inside(*FUNCTIONS):
            return not self._code.is_typed and starts_its_line(node)
        is_closed = node.inside(*self._switches.closed)
        return not is_closed and node.parent.type != "labeled_statement"

    def _site(self, change: Change) -> Site | None:
        if change.text.startswith(("let ", "nonlocal ")):
            return None  # it would hold for the whole function
        if change.where != "instead":
            return Site(change.node, change.where) if change.node in self.numbers else None
        around = [change.node, *change.node.ancestors()]
        closed = [at for at, node in enumerate(around) if node.kind in self._switches.closed]
        for node in around[max(closed, default=0) :]:
            if node.kind in ("function", "class", "block"):
                break
            if node in self.numbers:
                return None if node.kind == "declaration" else Site(node)
            if not node.broken and self._switches.is_a_site(node, self._code):
                return Site(node)
        return None

    def _alternative(self, site: Site, changes: list[Change], index: int) -> str:
        node = site.node
        if site.where != "instead" or (changes[0].node is node and is_statement(node)):
            text = "\n".join(change.text for change in changes)
        else:
            splices = [change.node.replaced(change.text) for change in changes]
            text = unindented(node, splices) if is_statement(node) else node.spliced(splices)
        if is_statement(node) and ("for" in text or "while" in text):
            text = self._with_counted_loops(text)
        remark = f" {self._switches.comment} {_TAG} {index}"
        return "\n".join(
            line if line.endswith("\\") else line + remark
            for line in (text or self._switches.nothing).split("\n")
        )

    def _with_counted_loops(self, text: str) -> str:
        step, splices = self._switches.step.format(0), []
        for loop in parse(text, self._code.language).find(*LOOPS):
            if body := loop.get("body"):
                if self._code.has_braces:
                    splices += [body.preceded(f"{{ {step} "), body.followed(" }")]
                else:
                    gap = "\n" + body.indentation if starts_its_line(body) else "; "
                    splices.append(body.preceded(step + gap))
        return spliced(text, splices, keep_lines=False)

    def _splices(self, node: Node) -> Iterator[Splice]:
        """For the nearest parts below it that change."""
        for child in node.children:
            if child in self.numbers:
                yield child.replaced(self._statement(child))
            elif Site(child) in self._alternatives:
                yield child.replaced(self._value(child))
            elif child.kind == "block" and not self._code.has_braces:
                yield self._python_block(child)
            elif child.children:
                yield from self._splices(child)
                yield from self._switches.helps_flow(child)

    def _python_block(self, block: Node) -> Splice:
        """One statement to a line, since each may become an `if`."""
        inline = not starts_its_line(block)
        gap = "\n" + block.indentation + " " * inline
        # These go first, since an edit may use their names earlier than the file does.
        inside = (
            block.walk(lambda node: node.kind in FUNCTIONS)
            if block.parent.kind == "function"
            else ()
        )
        texts = [node.text for node in inside if node.type in _SHARING]
        texts += (
            self._statement(node) if node in self.numbers else node.spliced(self._splices(node))
            for node in block.parts
            if node.type not in _SHARING
        )
        lines = (indented(text, " " * inline) for text in texts or ["pass"])
        return block.replaced(gap * inline + gap.join(lines))

    def _statement(self, node: Node) -> str:
        switches = self._switches
        old = unindented(node, [*self._splices(node), *switches.helps_flow(node)])
        parts = [switches.step.format(self.numbers[node])]
        for where, original in (("before", ""), ("instead", old), ("after", "")):
            if texts := self._alternatives.get(site := Site(node, where)):
                parts.append(switches.statement(self._site_numbers[site], original, texts))
            elif original:
                parts.append(original)
        text = "\n".join(parts)
        return indented(
            f"{{ {text}\n}}" if self._code.has_braces and node.kind != "declaration" else text,
            node.indentation,
        )

    def _value(self, node: Node) -> str:
        old, site = node.spliced(self._splices(node)), Site(node)
        holder = node.inside("declarator", "declaration", "block")
        name = declared_name(holder).text if holder and node.role == "value" else ""
        return self._switches.value(
            self._site_numbers[site], node, name, old, self._alternatives[site]
        )
