"""Finding the JDK, and what a confined process must be able to read of it."""

import os
import re
from contextlib import suppress
from functools import cache
from shutil import which
from typing import NamedTuple

OLDEST_VERSION, LEETCODE_VERSION = 17, 21

_INSTALL = f"install a JDK, {OLDEST_VERSION} or later (on Debian: apt install default-jdk-headless)"


class Jdk(NamedTuple):
    home: str
    java: str
    javac: str

    @property
    def version(self) -> int:
        return _version(self.home) or OLDEST_VERSION

    @property
    def previews(self) -> list[str]:
        """LeetCode turns them on, which gives it `_`. Later versions have that as standard."""
        return ["--enable-preview"] if self.version == LEETCODE_VERSION else []

    @property
    def readable(self) -> list[str]:
        """Distributions link the settings to files elsewhere, such as under /etc."""
        settings = [os.path.join(self.home, "lib", "jvm.cfg")]
        for folder, _, names in os.walk(os.path.join(self.home, "conf"), followlinks=True):
            settings += [os.path.join(folder, name) for name in names]
        parts = [os.path.join(self.home, part) for part in ("bin", "lib", "conf", "release")]
        return parts + settings


@cache
def find_jdk() -> Jdk | str:
    """The JDK, or what to do for lack of one."""
    if named := os.environ.get("JAVA_HOME"):
        jdk = _jdk_in(named)
        if not jdk:
            return f"JAVA_HOME is {named}, which holds no javac; unset it, or {_INSTALL}"
    elif not (javac := which("javac")) or not (jdk := _jdk_behind(javac)):
        return f"Java needs javac and java on the PATH; {_INSTALL}"
    if (version := _version(jdk.home)) and version < OLDEST_VERSION:
        return f"the JDK in {jdk.home} is version {version}; {_INSTALL}"
    return jdk


def _jdk_in(home: str) -> Jdk | None:
    home = os.path.realpath(home)
    java, javac = (which(tool, path=os.path.join(home, "bin")) for tool in ("java", "javac"))
    return Jdk(home, java, javac) if java and javac else None


def _jdk_behind(javac: str) -> Jdk | None:
    home = os.path.dirname(os.path.dirname(os.path.realpath(javac)))
    if _version(home):
        return _jdk_in(home)
    # A version manager's shim, or the stub of macOS: only running it tells where the JDK is.
    import subprocess

    command = [javac, "-J-XshowSettings:properties", "-version"]
    with suppress(OSError, subprocess.TimeoutExpired):
        done = subprocess.run(command, capture_output=True, stdin=subprocess.DEVNULL, timeout=30)
        if match := re.search(rb"java\.home = (.*)", done.stderr):
            return _jdk_in(os.fsdecode(match[1].strip()).removesuffix("jre"))
    return None


def _version(home: str) -> int | None:
    with suppress(OSError), open(os.path.join(home, "release"), "rb") as file:
        if match := re.search(rb'JAVA_VERSION="(?:1\.)?(\d+)', file.read()):
            return int(match[1])
    return None
