models:
  - name: int_origins
    description: The backtest origins and the live origin of each level.
    data_tests: [{grain: {arguments: {columns: [level, origin]}}}]
  - name: int_series
    description: The series of each level, as each vantage knows them.
    data_tests: [{grain: {arguments: {columns: [level, origin, series]}}}]
  - name: int_series_history
    description: What each series sold, split by when it was known.
    data_tests: [{grain: {arguments: {columns: [level, series, period_start, known_on, known_until]}}}]
  - name: int_series_availability
    description: How much of each series' periods was on sale, and how much is to come.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
  - name: int_series_promotions
    description: Planned discounts by series and period.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
