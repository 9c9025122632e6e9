"""Values that leave their bounds: those behind a crash, and those that pass in silence."""

from collections.abc import Sequence

from judge.coaching.findings import Findings
from judge.coaching.tracing import sites
from judge.coaching.tracing.calls import Call, calls_in
from judge.coaching.tracing.events import Event, record
from judge.coaching.tracing.probes import ROW, Probes
from judge.execution.facts import Fault
from judge.grading.cases import Case
from judge.grading.submission import Submission
from judge.syntax.nodes import Node
from judge.syntax.places import is_target, is_tested
from judge.text import shorten

_SECONDS = 1.0
_SCENES_A_BURST = 2000
_MOST_VALUES = 6
_CODE_WIDTH = 44


def behind_a_crash(submission: Submission, case: Case, fault: Fault) -> Findings:
    """The variables on the line that failed, and the index or the call that was at fault."""
    probes, line = Probes(submission), fault.frames[-1].line
    for routine in probes.routines if "NoneType" in fault.message else ():
        sites.follow_calls(probes, routine, for_trace=False)
    sites.watch_line(probes, line, ROW, _SCENES_A_BURST)
    for routine in probes.routines:
        for node in (n for n in routine.of_kind("index") if n.line <= line <= n.last_line):
            sites.watch_index(probes, routine, node)
    if not (recording := next(record(probes, [case], _SECONDS), None)):
        return Findings()
    strays, scenes = recording.of("index"), recording.of("scene")
    # After a burst, the last scene that was reported need not be the last that ran.
    is_last = scenes and recording.facts.fault and max(s.hits for s in scenes) < _SCENES_A_BURST
    named = scenes[-1].named.items() if is_last else ()
    values = [f"{name} = {value.brief()}" for name, value in named if not value.is_object]
    cause = f"In {_outside(strays[-1])}." if strays and len(strays[-1].values) == 2 else None
    cause = cause or _missing_result(calls_in(recording), fault.frames[-1].code)
    return Findings(cause=cause, values=tuple(values[:_MOST_VALUES]))


def _missing_result(calls: list[Call], code: str) -> str | None:
    """Of the calls that the failing function made on this line, the last that gave None."""
    failing = next((call for call in reversed(calls) if not call.end), None)
    for call in reversed(failing.children if failing else []):
        if call.routine.name + "(" in code and (not call.result or call.result.text == "None"):
            return f"`{call.text()}` returned None."
    return None


def silent_fault(submission: Submission, case: Case, passing: Sequence[Case]) -> str | None:
    """Right code often reads past an end on purpose. That counts only if no passing case does."""
    if (language := submission.language.name) == "cpp":  # whose sanitizers let nothing pass
        return None
    probes = Probes(submission)
    for routine in probes.routines:
        for node in routine.of_kind(*(["binary", "assign"] if language == "java" else ["index"])):
            if language == "java":
                sites.watch_arithmetic(probes, routine, node)
            elif not _is_deliberate(node):
                probe = "from_the_end" if language == "python" else "at"
                sites.watch_index(probes, routine, node, probe)
    passing = () if language == "java" else passing
    recordings = list(record(probes, [*passing, case], _SECONDS))
    # A site counts its hits across the cases, so a first hit in the last was none before.
    suspects = [e for last in recordings[len(passing) :] for e in last.events if e.hits == 1]
    if not suspects or len((event := suspects[0]).values) != 2 + (language == "java"):
        return None
    node = event.site.node
    if language == "java":
        left, right, result = (value.brief() for value in event.values)
        sum_ = f"{left} {node.operator.type[0]} {right}"
        return f"On line {node.line}, {_quoted(node)} overflows an int: {sum_} gives {result}."
    effect = "Python counts from the end" if language == "python" else "it gives undefined"
    return f"On line {node.line}, in {_outside(event)}, so {effect}."


def _is_deliberate(node: Node) -> bool:
    """An index written as negative, or a read whose code allows for `undefined`."""
    if node.file.language == "python":
        return node.word_for("index").startswith(("-", "~"))
    allowing = {"??", "||", "?.", "undefined"}.intersection(n.text for n in node.parent.children)
    is_written = is_target(node) and node.parent.operator.type not in ("+=", "-=", "*=", "++", "--")
    return is_written or is_tested(node) or bool(allowing)


def _outside(event: Event) -> str:
    (index, length), node = (value.brief() for value in event.values), event.site.node
    size = "is empty" if length == "0" else f"has length {length}"
    return f"{_quoted(node)} the index is {index}, and {_quoted(node.parts[0])} {size}"


def _quoted(node: Node) -> str:
    return f"`{shorten(' '.join(node.text.split()), _CODE_WIDTH)}`"
