"""Python, as LeetCode runs it."""
