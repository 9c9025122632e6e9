"""Running a solution in a limited, confined child process, and collecting the facts."""
