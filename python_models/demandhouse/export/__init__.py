"""Marts as files, for people and tools that have no DuckDB."""
