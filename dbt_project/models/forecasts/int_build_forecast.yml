models:
  - name: int_build_forecast
    description: A row for each level, series and period of this build's forecast, stamped to be kept.
