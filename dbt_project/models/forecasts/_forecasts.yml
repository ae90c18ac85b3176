models:
  - name: int_bottom_forecasts
    description: What is to come in each store, before the other levels have their say.
    data_tests: [{grain: {arguments: {columns: [origin, store, skc, subcategory, period_start, month_start]}}}]
  - name: int_level_views
    description: Each upper level's own forecast, as a change to the sum of the bottom level's.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
  - name: int_band_stretches
    description: How far each side of each level's band is stretched, by span of horizons.
    data_tests: [{grain: {arguments: {columns: [level, origin, span]}}}]
  - name: int_published_forecasts
    description: The published forecast at every origin.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
  - name: int_actuals
    description: What forecasts are scored against.
    data_tests: [{grain: {arguments: {columns: [level, series, period_start]}}}]
