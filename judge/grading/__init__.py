"""From facts to verdicts: one case, one file, a folder, and the reference suite."""
