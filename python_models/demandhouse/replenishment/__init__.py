"""From forecasts to order quantities."""
