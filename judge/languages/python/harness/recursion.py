"""Letting a solution recurse as deep as LeetCode does, on every supported Python."""

import sys
import threading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

# Room for 100,000 levels through @cache and a generator. Python 3.11 counts the C calls too.
DEPTH = 520_000 if sys.version_info < (3, 12) else 320_000

_MIB = 1 << 20
_LARGEST_WINDOWS_STACK = 256 * _MIB - 65536
_THREAD_STACK = 16 * _MIB
# 100,000 levels take 600,000 units of up to 400 bytes. Many more would overflow Windows's stack.
_C_DEPTH = 640_000
_HAS_FIXED_C_LIMIT = sys.version_info[:2] in ((3, 12), (3, 13))
_MANY_GENERATORS = 1000
_MOST_KEPT = 200_000


def run_deep(job: "Callable[[], None]", stack_mb: int, *, in_thread: bool = False) -> None:
    """Run a job with a large stack: on the main thread if it has one, since signals need that."""
    sys.setrecursionlimit(DEPTH)
    # A solution's own limit is meant to be a raise, and a huge one would only hide a runaway.
    sys.setrecursionlimit = lambda limit, /: None

    def deep_job() -> None:
        threading.stack_size(_THREAD_STACK)  # else each new thread reserves as much as this one
        if _HAS_FIXED_C_LIMIT:
            _lift_c_limit()
            threading.setprofile(_lift_on_first_call)  # for threads that the solution starts
        job()

    if not in_thread and _main_stack_bytes() >= stack_mb * _MIB:
        deep_job()
        return
    threading.stack_size(_LARGEST_WINDOWS_STACK if sys.platform == "win32" else stack_mb * _MIB)

    def threaded_job() -> None:
        _take_sigterm(True)
        deep_job()

    _take_sigterm(False)  # first, since the job may never let this thread run again
    thread = threading.Thread(target=threaded_job, daemon=True)
    thread.start()
    thread.join()


def replaced_builtins() -> "dict[str, object]":
    """Before 3.13, closing an unfinished generator takes a step for each one that is running.

    That makes a deep recursion through any(... for ...) quadratic. So these keep such a generator
    open until the recursion has come back up.
    """
    running = 0
    kept_open: list[object] = []

    def closing_late(builtin: "Callable[..., object]") -> object:
        def call(items: object, /, *default: object) -> object:
            nonlocal running
            running += 1
            try:
                return builtin(items, *default)
            finally:
                running -= 1
                if running < _MANY_GENERATORS:
                    kept_open.clear()
                # A generator function may have a `finally`, which must run on time.
                elif len(kept_open) < _MOST_KEPT and getattr(items, "__name__", "") == "<genexpr>":
                    kept_open.append(items)

        call.__name__ = call.__qualname__ = builtin.__name__
        return call

    slow_to_close = (any, all, next) if sys.version_info < (3, 13) else ()
    return {builtin.__name__: closing_late(builtin) for builtin in slow_to_close}


def _take_sigterm(wanted: bool) -> None:
    """The thread that takes this signal is the one whose line gets printed."""
    if sys.platform != "win32":
        import signal

        signal.pthread_sigmask(signal.SIG_UNBLOCK if wanted else signal.SIG_BLOCK, [signal.SIGTERM])


def _lift_on_first_call(*event: object) -> None:
    sys.setprofile(None)
    _lift_c_limit()


def _main_stack_bytes() -> int:
    if sys.platform == "win32":
        return 0
    import resource

    return resource.getrlimit(resource.RLIMIT_STACK)[0]


def _lift_c_limit() -> None:
    """Raise this thread's c_recursion_remaining, for which 3.12 and 3.13 have no setting.

    It is the int after py_recursion_remaining and py_recursion_limit. Nothing is written unless
    those three are found, with the values that they must have (CPython issue 112215).
    """
    import ctypes

    get_state = ctypes.pythonapi.PyThreadState_Get
    get_state.restype = ctypes.c_void_p
    state = (ctypes.c_int * 24).from_address(get_state())
    for index in range(1, len(state) - 1):
        remaining, limit, c_remaining = state[index - 1 : index + 2]
        if limit == DEPTH and DEPTH - 200 < remaining <= DEPTH and 0 < c_remaining <= 20_000:
            state[index + 1] = _C_DEPTH
            return
