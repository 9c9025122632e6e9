"""Measurements that docs/ publishes. They are run by hand, never as tests."""
