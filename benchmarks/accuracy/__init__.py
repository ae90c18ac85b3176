"""The published forecast against other forecasting libraries, on public retail data."""
