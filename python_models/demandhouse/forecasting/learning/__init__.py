"""Examples for the global models, which learn from all series at once."""
