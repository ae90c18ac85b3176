"""Replays weekly ordering on real sales."""
