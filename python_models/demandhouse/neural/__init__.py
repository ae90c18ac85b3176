"""Small neural networks in NumPy: layers, losses, optimisers and training."""
