models:
  - name: int_origins
    description: The backtest origins and the live origin of each level.
    config: {meta: {grain: [level, origin]}}
  - name: int_series
    description: The series of each level, as each cutoff knows them.
    data_tests: [{grain: {arguments: {columns: [level, origin, series]}}}]
  - name: int_skc_pieces
    description: Whether each SKC sells by the piece, as each cutoff knows it.
    config: {meta: {grain: [origin, skc]}}
  - name: int_series_pieces
    description: Whether each series sells by the piece, and so has whole quantiles.
    config: {meta: {grain: [level, origin, series]}}
  - name: int_series_history
    description: What each series sold, in parts that say when they were known.
  - name: int_series_availability
    description: How much of each series' periods was on sale, and how much is to come.
    config: {meta: {grain: [level, origin, series, period_start]}}
  - name: int_series_known_ahead
    description: >-
      Promotions, events and listed prices by series and period. `input` is `promoted`,
      `undiscounted`, `closed`, `withdrawn`, or `kind:` or `event:` and a name, each as a share of
      the days; `discount`, as their mean; or `listed` or `log_price`, as changes.
    config: {meta: {grain: [level, origin, series, input, period_start]}}
