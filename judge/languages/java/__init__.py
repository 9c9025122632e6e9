"""Java: compiled by javac, and called by reflection."""
