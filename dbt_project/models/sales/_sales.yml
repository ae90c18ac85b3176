models:
  - name: int_settings
    description: The settings whose defaults depend on the sales, in one row.
    data_tests: [{grain: {arguments: {columns: [sales_grain]}}}]
  - name: int_cutoffs
    description: The days from which the sales are looked at.
    config: {meta: {grain: [origin]}}
  - name: int_periods
    description: Days, weeks and months, with their completeness and holidays.
    config: {meta: {grain: [grain, period_start]}}
  - name: fit_holiday_dates
    description: Holidays, shopping festivals, make-up workdays and the first days of Chinese years.
    data_tests: [{grain: {arguments: {columns: [kind, holiday, start_date]}}}]
  - name: int_stores
    description: The stores that each cutoff knows, with their size and weekday pattern.
    data_tests: [{grain: {arguments: {columns: [origin, store]}}}]
  - name: int_store_skcs
    description: The SKCs that each store sells or is about to, as each cutoff knows them.
    data_tests: [{grain: {arguments: {columns: [origin, store, skc]}}}]
  - name: int_lost_sales
    description: Each store's intervals out of stock, with the rate at which they lost sales.
    config: {meta: {grain: [store, skc, first_day]}}
  - name: int_availability
    description: What was not on sale, when and why, as each cutoff knows it.
    config: {meta: {grain: [origin, store, skc, reason, first_day]}}
  - name: int_sales_slices
    description: Sales by slice of the calendar, and reversals that came after their slice.
    config: {meta: {grain: [store, skc, slice_start, known_on]}}
  - name: int_skc_slices
    description: The same, for all stores together.
    config: {meta: {grain: [skc, slice_start, known_on]}}
  - name: int_uncoded_days
    description: The days on which a store's sales unusually had no codes.
    config: {meta: {grain: [store, last_day]}}
