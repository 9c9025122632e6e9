"""Measuring a call's time and memory from inside the child."""

import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_FRAME_BYTES = 128

if sys.platform == "win32":
    import ctypes
    from time import perf_counter_ns, process_time_ns

    _TICK_NS = 16_000_000
    _read_counters = ctypes.WinDLL("kernel32").K32GetProcessMemoryInfo

    def start_stopwatch() -> "Callable[[], int]":
        # The CPU clock moves in whole ticks, so the wall clock times a short call better.
        cpu, wall = process_time_ns(), perf_counter_ns()
        return lambda: min(perf_counter_ns() - wall, process_time_ns() - cpu + _TICK_NS)

    def peak_memory() -> int:
        counters = (ctypes.c_size_t * 10)()  # PROCESS_MEMORY_COUNTERS
        _read_counters(ctypes.c_void_p(-1), counters, ctypes.sizeof(counters))
        return int(counters[8 // ctypes.sizeof(ctypes.c_size_t)])

else:
    from resource import RUSAGE_SELF, getrusage

    def start_stopwatch() -> "Callable[[], int]":
        # Not process_time: under a CPU limit, Linux moves that clock in whole ticks.
        started = _cpu_seconds()
        return lambda: round((_cpu_seconds() - started) * 1e9)

    def _cpu_seconds() -> float:
        usage = getrusage(RUSAGE_SELF)
        return usage.ru_utime + usage.ru_stime

    def peak_memory() -> int:
        return getrusage(RUSAGE_SELF).ru_maxrss * (1 if sys.platform == "darwin" else 1024)


class AllocationTrace:
    """Wraps a solution to find the memory of a call alone, apart from its input and Python's."""

    def __init__(self, solve: "Callable[..., object]") -> None:
        self._solve = solve
        self._allocated = self._depth = self._deepest = 0

    def __call__(self, *arguments: object) -> object:
        import tracemalloc

        self._depth = self._deepest = 0
        tracemalloc.start()
        sys.setprofile(self._count_frames)  # tracemalloc does not see the stack
        try:
            return self._solve(*arguments)
        finally:
            sys.setprofile(None)
            self._allocated = tracemalloc.get_traced_memory()[1]
            tracemalloc.stop()

    def peak(self) -> int:
        return self._allocated + self._deepest * _FRAME_BYTES

    def _count_frames(self, frame: object, event: str, argument: object) -> None:
        if event == "call":
            self._depth += 1
            self._deepest = max(self._deepest, self._depth)
        elif event == "return":
            self._depth -= 1
