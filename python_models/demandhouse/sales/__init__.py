"""Settings for the sales marts, whose rules are in SQL."""
