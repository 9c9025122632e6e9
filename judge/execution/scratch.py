"""A private temporary folder for each child, and the sweep of those that a killed judge left.

This loads before anything else does, so it does without tempfile and shutil.
"""

import os
import sys

_PREFIX = "stone-judge-"
_LOCK = "lock"


class Scratch:
    def __init__(self) -> None:
        # A sweep by another judge may take the folder in the instant before it is locked.
        for attempts_left in reversed(range(5)):
            self.root = os.path.join(_temporary_folder(), _PREFIX + os.urandom(8).hex())
            self.work = os.path.join(self.root, "work")
            self.output = os.path.join(self.root, "output")
            try:
                os.mkdir(self.root, 0o700)
                self._lock = _lock(self.root)
                os.mkdir(self.work)
                return
            except OSError:
                if not attempts_left:
                    raise

    def remove(self) -> None:
        if sys.platform == "win32":
            os.close(self._lock)  # an open file cannot be removed there
            remove_tree(self.root)
        else:
            remove_tree(self.root)
            os.close(self._lock)

    def size(self) -> int:
        """Bytes that the child has written to its folder, with a block for each entry."""
        total, folders = 0, [self.work]
        while folders:
            try:
                for entry in os.scandir(folders.pop()):
                    total += 4096 + entry.stat(follow_symlinks=False).st_size
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
            except OSError:
                continue
        return total


def sweep(own_root: str) -> None:
    """Remove the abandoned scratch folders beside this one."""
    temporary = os.path.dirname(own_root)
    for name in os.listdir(temporary):
        if name.startswith(_PREFIX) and len(name) == len(_PREFIX) + 16:
            root = os.path.join(temporary, name)
            try:
                if sys.platform == "win32":
                    os.close(_lock(root))
                    os.remove(os.path.join(root, _LOCK))  # refused while its judge lives
                    remove_tree(root)
                elif os.lstat(root).st_uid == os.geteuid() and not os.path.islink(root):
                    lock = _lock(root)
                    remove_tree(root)
                    os.close(lock)
            except OSError:
                continue


def _temporary_folder() -> str:
    named = filter(None, map(os.environ.get, ("TMPDIR", "TEMP", "TMP")))
    return os.path.realpath(next(filter(os.path.isdir, named), "/tmp"))


def _lock(root: str) -> int:
    """Hold the folder until the returned descriptor closes, which the end of a process does."""
    if sys.platform == "win32":
        return os.open(os.path.join(root, _LOCK), os.O_CREAT | os.O_RDWR)
    import fcntl

    lock = os.open(root, os.O_RDONLY)
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        os.close(lock)
        raise
    return lock


def remove_tree(root: str) -> None:
    """Remove whatever a solution made, however deep it nests and whatever its permissions."""
    folders, lifted = [root], 0
    try:
        while folders:
            for entry in list(os.scandir(folder := folders.pop())):
                if not entry.is_dir(follow_symlinks=False) or _is_junction(entry):
                    if sys.platform == "win32":
                        os.chmod(entry.path, 0o700)
                    os.remove(entry.path)
                    continue
                os.chmod(entry.path, 0o700)
                lifted += 1
                folders.append(os.path.join(root, f"{os.getpid()}-{lifted}"))
                os.rename(entry.path, folders[-1])  # keeps every path short
            if folder != root:
                os.rmdir(folder)
        os.rmdir(root)
    except OSError:
        return  # the next run's sweep tries again


def _is_junction(entry: os.DirEntry[str]) -> bool:
    return bool(getattr(entry.stat(follow_symlinks=False), "st_reparse_tag", 0))
