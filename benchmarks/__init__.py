"""Measurements too slow for the test suite. Run them with scripts/benchmark."""
