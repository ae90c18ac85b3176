"""The holiday calendar, and what drives holiday sales."""
