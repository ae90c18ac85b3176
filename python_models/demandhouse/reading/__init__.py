"""Files in, rows of text out."""
