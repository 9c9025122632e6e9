"""A division that was meant to round down, in a language where 7 / 2 is 3.5."""

from judge.execution.session import Session
from judge.grading.cases import Case
from judge.grading.runs import graded
from judge.grading.submission import Submission
from judge.languages.base import CompileError
from judge.problems.values import to_text
from judge.syntax.nodes import Node
from judge.syntax.parsing import parse
from judge.syntax.splices import Splice

_SECONDS = 1.0
_MOST_NAMED = 4
_ADVICE = {
    "python": "Python 2's / did that; in Python 3, write //.",
    **dict.fromkeys(["javascript", "typescript"], "Write Math.floor(a / b)."),
}


def unrounded_division(submission: Submission, case: Case) -> str | None:
    problem, language = submission.problem, submission.language.name
    if language not in _ADVICE or "/" not in (text := submission.parsed.source.text):
        return None
    operations = parse(text, language).find("binary", "assign")
    if not (divisions := [node for node in operations if node.operator.type in ("/", "/=")]):
        return None
    try:
        program = submission.build("judged", [s for node in divisions for s in _floored(node)])
    except CompileError:
        return None
    cases = [case, *(Case(to_text(c.input), c.expected, "") for c in problem.written("examples"))]
    with (
        Session(program, submission.limits) as child,
        graded(problem, child, cases, _SECONDS) as runs,
    ):
        if not all(run.ruling.accepted for run in runs):
            return None
    lines = " and ".join(map(str, sorted({node.operator.line for node in divisions})[:_MOST_NAMED]))
    return f"This case passes if the division on line {lines} rounds down. {_ADVICE[language]}"


def _floored(division: Node) -> list[Splice]:
    if division.file.language == "python":
        return [division.operator.preceded("/")]
    target = f"{division.word_for('left')} = " if division.kind == "assign" else ""
    return [division.preceded(f"{target}Math.floor("), division.followed(")")]
