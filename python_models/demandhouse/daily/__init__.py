"""How weeks fall on their days, and the mushroom paper's convolutional network."""
