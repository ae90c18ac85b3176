"""Where fitting runs, in processes here or on a Dask cluster, and what is kept between builds."""
