models:
  - name: int_daily_origins
    description: The origins of the daily levels, which are the weekly ones. Empty unless the sales are daily.
    data_tests: [{grain: {arguments: {columns: [level, origin]}}}]
  - name: int_daily_choices
    description: The series forecast by day at each origin, chosen from what was known then.
    data_tests: [{grain: {arguments: {columns: [level, origin, series]}}}]
  - name: int_daily_series
    description: Each daily series, known from the first origin that chose it.
    data_tests: [{grain: {arguments: {columns: [level, series]}}}]
  - name: int_daily_history
    description: Sparse daily figures, to be summed, each with the day it became known.
    data_tests: [{grain: {arguments: {columns: [level, series, period_start, known_on]}}}]
  - name: int_daily_promotions
    description: The planned discount of each daily series on each day that has one.
    data_tests: [{grain: {arguments: {columns: [level, series, period_start]}}}]
  - name: int_daily_adjustments
    description: The factors by which the daily models move the first weeks of the weekly forecast.
    data_tests: [{grain: {arguments: {columns: [origin, skc, period_start]}}}]
  - name: int_daily_forecasts
    description: The published weekly forecasts shared out over days, at every origin.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
