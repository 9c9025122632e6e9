"""Everything that is shown: text for a terminal, JSON and JUnit XML."""
