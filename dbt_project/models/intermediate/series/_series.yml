models:
  - name: int_origins
    description: The backtest origins and the live origin of each level.
    data_tests:
      - grain: {arguments: {columns: [level, origin]}}

  - name: int_series
    description: The series of each level.
    data_tests:
      - grain: {arguments: {columns: [level, series]}}

  - name: int_series_history
    description: What each series sold, split by when it became known.
    data_tests:
      - grain: {arguments: {columns: [level, series, period_start, known_on]}}

  - name: int_series_promotion_days
    description: Planned discounts by series and day.
    data_tests:
      - grain: {arguments: {columns: [level, series, date_day]}}

  - name: int_series_promotions
    description: Planned discounts by series and period.
    data_tests:
      - grain: {arguments: {columns: [level, series, period_start]}}
