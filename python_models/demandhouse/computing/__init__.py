"""Where fitting runs: in processes here, or on a Dask cluster, over the same Parquet shards."""
