models:
  - name: int_settings
    description: The settings whose defaults depend on the sales, in one row.
    data_tests: [{grain: {arguments: {columns: [sales_grain]}}}]
  - name: int_sales_days
    description: Each day that the sales span, as open, closed or a missing export.
    data_tests: [{grain: {arguments: {columns: [date_day]}}}]
  - name: int_periods
    description: Days, weeks and months, with their completeness and holidays.
    data_tests: [{grain: {arguments: {columns: [grain, period_start]}}}]
  - name: int_slice_days
    description: Each day with its slice, the days that share a week, a month and a side of as_of.
    data_tests: [{grain: {arguments: {columns: [date_day]}}}]
  - name: int_sales_slices
    description: Sales by slice, and reversals that came after their slice.
    data_tests: [{grain: {arguments: {columns: [store, skc, slice_start, known_on]}}}]
  - name: int_store_skcs
    description: Each store and SKC in the sales, with the start of its series.
    data_tests: [{grain: {arguments: {columns: [store, skc]}}}]
  - name: int_stockout_days
    description: Days on which a store is known to have been out of an SKC.
    data_tests: [{grain: {arguments: {columns: [store, skc, date_day]}}}]
  - name: int_lost_sales
    description: Units lost to stock-outs, by slice.
    data_tests: [{grain: {arguments: {columns: [store, skc, slice_start]}}}]
  - name: int_demand
    description: Sales and demand by week and by month, split by when they became known.
    data_tests: [{grain: {arguments: {columns: [grain, period_start, store, skc, known_on]}}}]
  - name: int_skc_periods
    description: Every week and month of every SKC, with zeros.
    data_tests: [{grain: {arguments: {columns: [grain, period_start, skc]}}}]
  - name: int_holiday_years
    description: One row, with the first and last year of the holiday calendar.
    data_tests: [{grain: {arguments: {columns: [first_year]}}}]
  - name: int_holidays
    description: A row an occurrence of a holiday, from the user, their country or a yearly rule.
    data_tests: [{grain: {arguments: {columns: [holiday, start_date]}}}]
  - name: int_holiday_days
    description: A row a day, with its holidays and its distance to Spring Festival.
    data_tests: [{grain: {arguments: {columns: [date_day]}}}]
  - name: fit_holiday_dates
    description: >-
      A row a dated calendar entry: a holiday, a shopping festival, a make-up workday or the first
      day of a Chinese year.
    data_tests: [{grain: {arguments: {columns: [kind, holiday, start_date]}}}]
