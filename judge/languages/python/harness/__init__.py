"""The code that runs inside the child.

It is imported as a top-level package and uses nothing from the judge. It avoids json, re and
typing too, which together would double the child's start-up.
"""

from .recursion import STACK_MB
from .server import serve

__all__ = ["STACK_MB", "serve"]
