"""Each input table's columns, and the headers that usually name them."""
