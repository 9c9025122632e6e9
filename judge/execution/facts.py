"""What goes into a child process and what comes out. Nothing here is a verdict."""

from collections.abc import Callable, Mapping
from typing import Literal, NamedTuple

from judge.problems.values import Value

FaultKind = Literal["compile", "exception", "stack", "tasks", "memory", "time", "output", "crash"]


class Frame(NamedTuple):
    file: str
    line: int
    function: str
    code: str = ""
    repeats: int = 0  # how many more times the recursion passed through here


class Fault(NamedTuple):
    """Why a case has no answer. `tasks` is running out of threads or processes."""

    kind: FaultKind
    message: str
    frames: tuple[Frame, ...] = ()  # the user's own, outermost first


class Facts(NamedTuple):
    value: Value = None
    foreign: str = ""  # describes a returned value that JSON cannot hold
    fault: Fault | None = None
    cpu_seconds: float = 0.0
    memory_mb: float = 0.0
    printed: str = ""
    loading: bool = False  # the fault came while the file loaded, before any case


class Launch(NamedTuple):
    """How to start a process, and what it needs from the system."""

    argv: list[str]
    environment: dict[str, str]
    readable: list[str]  # files and folders, beyond the system's libraries
    stack_mb: int = 8
    overhead_mb: int = 0  # memory that the runtime takes and the solution is not charged for
    reserves_memory: bool = False  # it maps far more than it uses, so only use can be capped
    files: Mapping[str, bytes] = {}  # written to its folder first; argv[0] may be one of them


class Postmortem(NamedTuple):
    printed: str  # the output without the runtime's own report
    frames: tuple[Frame, ...] = ()
    cause: Fault | None = None  # when the report tells more than the exit status does


class Program(NamedTuple):
    """A solution that is ready to run. docs/architecture.md gives the protocol that it speaks."""

    launch: Launch
    greeting: str  # the first line that the child reads
    postmortem: Callable[[str], Postmortem]  # reads the last output of a child that died
    annotate: Callable[[Fault], Fault]  # adds source lines and advice
    tracing_greeting: str | None = None  # makes `memory` what each call itself allocates
    timing_launch: Launch | None = None  # keeps one speed, and no memo from one input to the next
    checks_in: bool = False  # it replies once more, before any of the user's code has run
