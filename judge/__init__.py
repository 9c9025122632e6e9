"""An offline practice judge for LeetCode-style problems."""

import sys

# pip compiles an installed package whatever PYTHONDONTWRITEBYTECODE says. Run from a checkout,
# the judge must do so itself, or every command would take twice as long.
sys.dont_write_bytecode = False
