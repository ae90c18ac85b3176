"""Yearly regional demand from economic drivers."""
