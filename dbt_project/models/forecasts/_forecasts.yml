models:
  - name: int_daily_adjustments
    description: The factors by which the daily models move the first weeks of the weekly forecast.
    data_tests: [{grain: {arguments: {columns: [origin, skc, period_start]}}}]
  - name: int_daily_forecasts
    description: The published weekly forecasts shared out over days, at every origin.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
  - name: int_day_shares
    description: Each day's share of its week and month.
    data_tests: [{grain: {arguments: {columns: [cutoff, date_day]}}}]
  - name: int_open_periods
    description: What had sold of a period that had begun at the origin.
    data_tests: [{grain: {arguments: {columns: [level, origin, series]}}}]
  - name: int_base_forecasts
    description: The combined forecasts before reconciling.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
  - name: int_store_skc_forecasts
    description: The bottom of the hierarchy.
    data_tests: [{grain: {arguments: {columns: [origin, store, skc, period_start]}}}]
  - name: int_skc_forecasts
    description: SKC forecasts as sums of stores.
    data_tests: [{grain: {arguments: {columns: [origin, skc, period_start]}}}]
  - name: int_new_skc_shares
    description: The share of a subcategory's sales that comes from new SKCs.
    data_tests: [{grain: {arguments: {columns: [origin, subcategory, horizon]}}}]
  - name: int_subcategory_forecasts
    description: Weekly subcategory forecasts as sums of SKCs and a remainder.
    data_tests: [{grain: {arguments: {columns: [origin, subcategory, period_start]}}}]
  - name: int_monthly_forecasts
    description: Monthly forecasts shared out from the weekly ones.
    data_tests: [{grain: {arguments: {columns: [origin, subcategory, period_start]}}}]
  - name: int_published_forecasts
    description: The published forecast at every origin.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
  - name: int_live_forecasts
    description: The published forecast at as_of.
    data_tests: [{grain: {arguments: {columns: [level, series, period_start]}}}]
  - name: int_actuals
    description: What forecasts are scored against.
    data_tests: [{grain: {arguments: {columns: [level, series, period_start]}}}]
