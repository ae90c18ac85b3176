"""Daily forecasts by a convolutional network."""
