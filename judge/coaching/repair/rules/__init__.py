"""The edits that undo a learner's slips, in any language. No rule knows any problem."""

import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import combinations, pairwise

from judge.coaching.repair.code import Code
from judge.coaching.repair.edits import Change, Edit
from judge.coaching.repair.rules import (  # noqa: F401, since each registers its rules
    borrowing,
    conditions,
    expressions,
    idioms,
    insertions,
    memos,
    statements,
    substitutions,
    terms,
    widths,
)
from judge.coaching.repair.rules.costs import COSTS, REPEAT
from judge.coaching.repair.rules.registry import RULES
from judge.syntax.nodes import Node

_MOST_REPEATS = 6


def rules_by_cost() -> list[str]:
    return sorted(RULES, key=COSTS.__getitem__)


def edits_of(name: str, code: Code) -> Iterator[Edit]:
    for made in RULES[name](code):
        parts = (made,) if isinstance(made, Change) else made
        changes = tuple(part for part in parts if isinstance(part, Change))
        if any(where != "instead" or text != node.text for node, text, where in changes):
            if isinstance(first := parts[0], Node):
                yield Edit(name, changes, first.line, False, COSTS[name])
            else:
                yield Edit(name, changes, _line_of(first), first.where != "instead", COSTS[name])


def _line_of(change: Change) -> int:
    """A new statement goes with the one before it, if that deals with the same variable."""
    node, text, where = change
    before, subject = node.previous if where == "before" else None, re.split(r"\W", text)[0]
    if before and before.kind in ("declaration", "effect") and subject in before.tokens():
        return before.last_line
    return node.last_line if where == "after" else node.line


def repeated(edits: list[Edit]) -> Iterator[Edit]:
    """The same change in several places, since a slip is often copied."""
    alike = defaultdict(list)
    for edit in edits:
        (node, text, where), *others = edit.changes
        if not others and where == "instead" and text:
            wraps = node.kind not in ("token", "number") and node.text in text
            alike[text.replace(node.text, "\0") if wraps else (node.text, text)].append(edit)
    for group in alike.values():
        sets = list(combinations(group, 2)) if len(group) <= _MOST_REPEATS else []
        sets += [
            pair for pair in pairwise(group) if len({e.changes[0].node.parent for e in pair}) == 1
        ]
        for several in dict.fromkeys(
            [*sets, *([tuple(group)] * (2 < len(group) <= _MOST_REPEATS))]
        ):
            if not any(one.overlaps(two) for one, two in combinations(several, 2)):
                changes = tuple(edit.changes[0] for edit in several)
                yield several[0]._replace(changes=changes, cost=several[0].cost + REPEAT)
