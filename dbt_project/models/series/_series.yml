models:
  - name: int_origins
    description: The backtest origins and the live origin of each level.
    data_tests: [{grain: {arguments: {columns: [level, origin]}}}]
  - name: int_series
    description: The series of each level.
    data_tests: [{grain: {arguments: {columns: [level, series]}}}]
  - name: int_series_history
    description: What each series sold, split by when it became known.
    data_tests: [{grain: {arguments: {columns: [level, series, period_start, known_on]}}}]
  - name: int_series_promotion_days
    description: Planned discounts by series and day.
    data_tests: [{grain: {arguments: {columns: [level, series, date_day]}}}]
  - name: int_series_promotions
    description: Planned discounts by series and period.
    data_tests: [{grain: {arguments: {columns: [level, series, period_start]}}}]
  - name: int_daily_origins
    description: >-
      The origins of the daily levels, which are the weekly ones. Empty unless the sales are daily.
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
