models:
  - name: int_bottom_forecasts
    description: What is to come in each store, from which every week and month is added up.
    data_tests: [{grain: {arguments: {columns: [origin, store, skc, subcategory, period_start, month_start]}}}]
  - name: int_published_forecasts
    description: The published forecast at every origin.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
  - name: int_actuals
    description: What forecasts are scored against.
    data_tests: [{grain: {arguments: {columns: [level, series, period_start]}}}]
