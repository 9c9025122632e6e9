"""How the judge starts a Python of its own: bare, and deaf to the user's settings."""

import os
import sys

# The interpreter behind a virtual environment needs nothing from the environment's folder.
EXECUTABLE = os.path.realpath(getattr(sys, "_base_executable", sys.executable))
COMMAND = [EXECUTABLE, "-S", "-s", "-P", "-X", "utf8", "-c"]
ENVIRONMENT = {"PYTHONHASHSEED": "0"}  # the same file gets the same verdict every time
STACK_MB = 384  # only reserved; it counts as memory once recursion uses it
