models:
  - name: int_settings
    description: The settings whose defaults depend on the sales, in one row.
    data_tests:
      - grain: {arguments: {columns: [sales_grain]}}

  - name: int_sales_days
    description: Each day that the sales span, as open, closed or a missing export.
    data_tests:
      - grain: {arguments: {columns: [date_day]}}

  - name: int_periods
    description: Days, weeks and months, with their completeness and holidays.
    data_tests:
      - grain: {arguments: {columns: [grain, period_start]}}

  - name: int_slice_days
    description: Each day with its slice, the days that share a week, a month and a side of as_of.
    data_tests:
      - grain: {arguments: {columns: [date_day]}}
