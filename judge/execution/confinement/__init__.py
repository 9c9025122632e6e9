"""Everything that only Linux offers: Landlock, seccomp and the gate on new processes."""
