"""Where fitting runs: on threads here, or on a Dask cluster, over the same Parquet shards."""
