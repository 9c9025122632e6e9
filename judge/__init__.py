"""An offline practice judge for LeetCode-style problems."""
