"""Turns each level's own forecast into forecasts that add up, with their uncertainty."""
