"""How long builds take, beside other tools on the same machine."""
