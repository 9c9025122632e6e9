"""Putting a process into confinement, between fork and exec. Each layer holds without the rest."""

import _socket  # the socket module would add a tenth to the warden's start-up
import ctypes
import os
import signal
import sys
from contextlib import suppress
from typing import Any

from landlock import FSAccess, Ruleset, SyscallError, landlock_abi_version

from judge.execution.confinement.gate import Gate

assert sys.platform == "linux"

# Not all of /usr: projects, with their secrets, often live in /usr/src.
_SYSTEM = """
    /bin /lib /lib64 /usr/bin /usr/lib /usr/lib64 /usr/libexec /usr/local/lib /nix/store
    /usr/share/zoneinfo /etc/ld.so.cache /etc/localtime /dev/urandom /dev/random /dev/zero
    /sys/devices/system/cpu /proc/self
"""
_PR_SET_PDEATHSIG, _PR_SET_CHILD_SUBREAPER, _PR_SET_NO_NEW_PRIVS = 1, 36, 38
_SECCOMP_CALL = {"x86_64": 317, "aarch64": 277}
_SET_MODE_FILTER, _NEW_LISTENER = 1, 1 << 3
_FIRST_KERNEL_WITH_GATE = [5, 5]
_CAPABILITY_VERSION = 0x20080522
_READ_OTHERS_FILES = 0b110  # DAC_OVERRIDE and DAC_READ_SEARCH; Landlock still applies

_libc = ctypes.CDLL(None, use_errno=True)


class _FilterProgram(ctypes.Structure):
    _fields_ = (("length", ctypes.c_ushort), ("instructions", ctypes.c_char_p))


class Sandbox:
    def __init__(self, plan: dict[str, Any]) -> None:
        self._plan = plan
        self._outside, self._inside = _socket.socketpair()
        _prctl(_PR_SET_CHILD_SUBREAPER, 1)  # orphans come to the warden, which waits for them

    def enter(self) -> None:
        """Confine the calling process."""
        _prctl(_PR_SET_NO_NEW_PRIVS, 1)
        _restrict_files(self._plan["readable"], self._plan["folder"])
        _drop_capabilities()
        _prctl(_PR_SET_PDEATHSIG, signal.SIGKILL)
        listeners = _restrict_calls(self._plan["filters"])
        passed = [(_socket.SOL_SOCKET, _socket.SCM_RIGHTS, ctypes.c_int(fd)) for fd in listeners]
        self._inside.sendmsg([b"."], passed)

    def gate(self, group: int) -> Gate | None:
        """In the warden: the gate of the process that has entered, where the kernel gave one."""
        self._inside.close()
        for _, _, listener in self._outside.recvmsg(1, _socket.CMSG_SPACE(4))[1]:
            return Gate(int.from_bytes(listener[:4], sys.byteorder), group)
        return None


def _restrict_files(readable: list[str], writable: str) -> None:
    try:
        landlock_abi_version()
    except (SyscallError, ValueError):  # the binding also trips on some kernels' version text
        return
    rules = Ruleset()
    read = FSAccess.READ_FILE | FSAccess.EXECUTE
    for path in [*_SYSTEM.split(), *readable]:
        access = read | FSAccess.READ_DIR if os.path.isdir(path) else read
        ctypes.set_errno(0)  # the binding takes any earlier errno for its own
        with suppress(FileNotFoundError, NotADirectoryError, PermissionError):
            rules.allow(path, rules=access)
    rules.allow(os.devnull, rules=FSAccess.all_file())
    rules.allow(writable)
    rules.apply()


def _drop_capabilities() -> None:
    header = (ctypes.c_uint32 * 2)(_CAPABILITY_VERSION, 0)
    held = (ctypes.c_uint32 * 6)()
    _libc.capget(header, held)
    kept = held[0] & _READ_OTHERS_FILES
    if _libc.capset(header, (ctypes.c_uint32 * 6)(kept, kept)):
        raise OSError(ctypes.get_errno(), "cannot drop capabilities")


def _restrict_calls(filters: list[bytes]) -> list[int]:
    """Load a filter that seccompy compiled earlier; importing it here would double start-up."""
    if not filters:
        return []
    gated, ungated = filters
    kernel = [int(part) for part in os.uname().release.replace("-", ".").split(".")[:2]]
    # A listener is refused where a container or WSL already has one.
    if kernel >= _FIRST_KERNEL_WITH_GATE and (listener := _load(gated, _NEW_LISTENER)) >= 0:
        return [listener]
    _load(ungated, 0)
    return []


def _load(program: bytes, flags: int) -> int:
    call = _SECCOMP_CALL[os.uname().machine]
    compiled = ctypes.byref(_FilterProgram(len(program) // 8, program))
    return int(_libc.syscall(call, _SET_MODE_FILTER, flags, compiled))


def _prctl(option: int, value: int) -> None:
    _libc["prctl"](option, *map(ctypes.c_ulong, (value, 0, 0, 0)))
