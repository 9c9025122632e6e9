"""The code that runs inside the child.

It is imported as a top-level package and uses nothing from the judge. It avoids importing
json too, which would add a third to the child's start-up.
"""

from .server import serve

__all__ = ["serve"]
