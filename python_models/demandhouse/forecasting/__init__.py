"""Forecasters over panels of series, their backtests and their combination."""
