"""The warehouse file: where it lives and how a build replaces it."""
