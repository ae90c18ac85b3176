"""A demand-forecasting warehouse for retailers, in one DuckDB file."""
