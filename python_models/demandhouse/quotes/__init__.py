"""Which quotes will close, and at what price."""
