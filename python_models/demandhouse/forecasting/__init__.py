"""Forecasters over panels of series."""
