"""From a source file to a program. Each folder here is one language."""
