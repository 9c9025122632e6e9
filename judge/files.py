"""Reading the files that users hand to the judge."""

import os
import stat

from judge.errors import UsageError

KIB = 1024
MIB = 1024 * KIB


def read_limited(path: str, limit: int, kind: str) -> bytes:
    """Return the bytes of a file of at most `limit` bytes. `kind` names it in messages."""
    try:
        if stat.S_ISDIR(os.stat(path).st_mode):
            raise UsageError(f"{path}: this is a folder; name a {kind}")
        with open(path, "rb") as file:
            content = file.read(limit + 1)
    except FileNotFoundError:
        raise UsageError(f"{path}: no such file; check the path") from None
    except OSError as error:
        raise UsageError(f"{path}: cannot be read: {error.strerror}") from None
    if len(content) > limit:
        raise UsageError(f"{path}: too large; a {kind} may hold {size_text(limit)} at most")
    return content


def read_text(path: str, limit: int, kind: str) -> str:
    try:
        return read_limited(path, limit, kind).decode("utf-8-sig")
    except UnicodeDecodeError:
        raise UsageError(f"{path}: not UTF-8 text; save it as UTF-8") from None


def size_text(size: int) -> str:
    return f"{size // MIB} MiB" if size >= MIB else f"{size // KIB} KiB"
