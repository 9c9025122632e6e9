"""Where the cache and the history live.

Spelt out here because importing platformdirs would add a tenth to a warm submit.
"""

import os
import sys

_NAME = "stone-judge"


def cache_folder() -> str:
    if home := os.environ.get("JUDGE_HOME"):
        return os.path.join(os.path.abspath(home), "cache")
    if sys.platform == "win32":
        return os.path.join(data_folder(), "cache")
    return _user_folder("~/Library/Caches", "XDG_CACHE_HOME", "~/.cache")


def data_folder() -> str:
    if home := os.environ.get("JUDGE_HOME"):
        return os.path.abspath(home)
    if sys.platform == "win32":
        local = os.environ.get("LOCALAPPDATA") or os.path.expanduser(r"~\AppData\Local")
        return os.path.join(local, _NAME)
    return _user_folder("~/Library/Application Support", "XDG_DATA_HOME", "~/.local/share")


def _user_folder(on_macos: str, variable: str, default: str) -> str:
    base = on_macos if sys.platform == "darwin" else os.environ.get(variable) or default
    return os.path.join(os.path.expanduser(base), _NAME)
