"""The spec of a problem that is added from a page."""

import re
from typing import Any

from judge.errors import UsageError
from judge.languages.base import Parsed
from judge.pages.answers import comparison_of
from judge.pages.designs import as_one_method, design_of, is_design
from judge.pages.page import Page
from judge.pages.reading import ConstraintReader
from judge.pages.signatures import in_order, signature_of
from judge.pages.vague_types import settle_types
from judge.problems.checks import broken_constraint
from judge.problems.model import FORMAT, Problem, Signature, Spec
from judge.problems.relations import constant
from judge.problems.values import Arguments

_MOST_CALLS = re.compile(
    r"(?i)(?:at most|there will be at most) (.+?) (?:total )?calls (?:in total )?"
    r"(?:will be |are )?(?:made )?(?:in total )?(?:to|for|of) [\w ,]+\.?"
)


def spec_of(page: Page, parsed: Parsed) -> Spec:
    if is_design(page.examples[0]):
        written = design_of(parsed, page.examples, page.statement)
    else:
        written = signature_of(parsed, page.examples)
    signature = Signature.parse(written)
    names = list(signature.parameters)
    inputs = [in_order(example, names) for example in page.examples]
    _check_examples(page, parsed, written, inputs)
    reading = _read(page, signature, inputs)
    if settle_types(written, parsed, reading):
        signature = Signature.parse(written)
        lines = [line for line in page.constraints if not re.search(r"length ==? 1$", line)]
        reading = _read(page._replace(constraints=lines), signature, inputs)
    unread = reading.unread + [
        f"which characters {name} may hold"
        for name, declared in signature.named.items()
        if declared.holds_text
        and not (signature.members and name == "calls")
        and not {"alphabet", "one_of"} & reading.constraints.get(name, {}).keys()
        and not any(name in line for line in reading.unread)
    ]
    spec = {
        "format": FORMAT,
        "id": int(page.number),
        "title": page.title,
        "statement": page.statement,
        "signature": written,
        "constraints": {
            n: reading.constraints[n] for n in signature.named if n in reading.constraints
        },
        "relations": reading.relations,
        "unread": unread if page.constraints else ["the page states no constraints"],
        "compare": comparison_of(page, signature),
        "examples": [
            {"input": dict(zip(names, given, strict=True)), "expected": example.expected}
            | ({"why": example.why} if example.why else {})
            for example, given in zip(page.examples, inputs, strict=True)
        ],
    }
    return {key: value for key, value in spec.items() if value or key == "id"}


def _read(page: Page, signature: Signature, inputs: list[Arguments]) -> ConstraintReader:
    if not signature.members:
        return ConstraintReader(signature, inputs, page.statement, page.constraints)
    counts = {line: _MOST_CALLS.fullmatch(line) for line in page.constraints}
    limits = {line: constant(m[1].replace("^", "**")) or 0 for line, m in counts.items() if m}
    most = max(limits.values(), default=0)  # a lower limit on one method stays unread
    lines = [line for line in page.constraints if not most or limits.get(line) != most]
    reading = ConstraintReader(*as_one_method(signature, inputs), page.statement, lines)
    if most:
        reading.constraints["calls"] = {"length": {"max": most + 1}}  # with the constructor
    return reading


def _check_examples(
    page: Page, parsed: Parsed, written: dict[str, Any], inputs: list[Arguments]
) -> None:
    problem = Problem({"id": "", "title": "", "signature": written}, "")
    returns = problem.signature.returns
    for number, (example, given) in enumerate(zip(page.examples, inputs, strict=True), 1):
        has_all = len(given) == len(problem.signature.parameters)
        breach = broken_constraint(problem, given) if has_all else "an argument is missing"
        if breach or not returns.holds(example.expected):
            raise UsageError(
                f"{parsed.source.path}: example {number} does not suit its signature: "
                f"{breach or f'the answer must be of type {returns}'}; is it for this page?"
            )
