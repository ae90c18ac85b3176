models:
  - name: int_coverage
    description: One row with the span, grain and weeks of the sales, and the as_of that follows from them.
    data_tests: [{grain: {arguments: {columns: [sales_grain]}}}]
  - name: int_stock_grain
    description: One row with the day from which stock is judged store by store.
  - name: int_cutoff_dates
    description: The days from which the data is looked at, which are each backtest's origin, as_of and hindsight.
    config: {meta: {grain: [origin]}}
  - name: int_cutoffs
    description: The cutoffs, with how far each looks ahead.
    config: {meta: {grain: [origin]}}
  - name: fit_holiday_dates
    description: Holidays, shopping festivals, make-up workdays and the first days of Chinese years.
    data_tests: [{grain: {arguments: {columns: [kind, holiday, start_date]}}}]
  - name: int_store_days
    description: Each store's lines and units on every day from its first sale, zeros included.
    config: {meta: {grain: [store, sale_date]}}
  - name: int_store_silences
    description: The runs of days without a sale that a store's own habit cannot explain.
    config: {meta: {grain: [store, first_day]}}
  - name: int_uncoded_days
    description: The days on which a store's sales unusually had no codes.
    config: {meta: {grain: [store, last_day]}}
  - name: int_store_habits
    description: Each store's size and weekday pattern, as each cutoff knows them.
    config: {meta: {grain: [origin, store]}}
  - name: int_stores
    description: The stores that each cutoff knows, with their first and last day, size and weekday pattern.
    data_tests: [{grain: {arguments: {columns: [origin, store]}}}]
  - name: int_planned_closures
    description: The intervals in which the events list a whole store as closed, as each cutoff knows them.
    config: {meta: {grain: [origin, store, first_day]}}
  - name: int_store_gaps
    description: The store silences that each cutoff knows, less those in which everything was sold out.
    config: {meta: {grain: [origin, store, first_day]}}
  - name: int_yearly_closures
    description: The closures that come round every year, both those seen and those expected.
    config: {meta: {grain: [origin, store, first_day, last_day]}}
  - name: int_store_closures
    description: The intervals in which a whole store sold nothing or is expected to, and why.
    config: {meta: {grain: [origin, store, first_day]}}
  - name: int_skcs
    description: The SKCs that each cutoff knows, with their subcategory and first sale.
    config: {meta: {grain: [origin, skc]}}
  - name: int_successions
    description: Each SKC with each earlier one that it replaces, directly or through others.
    config: {meta: {grain: [skc, ancestor]}}
  - name: int_sold_pairs
    description: The SKCs that each store had sold by each cutoff, with their first sales.
    config: {meta: {grain: [origin, store, skc]}}
  - name: int_counted_pairs
    description: The SKCs that each store had counted by each cutoff, and when their stock arrived.
    config: {meta: {grain: [origin, store, skc]}}
  - name: int_launch_pairs
    description: The SKCs that are launching at each cutoff, with the chance that each store carries them.
    config: {meta: {grain: [origin, store, skc]}}
  - name: int_store_skcs
    description: The SKCs that each store sells or is about to, as each cutoff knows them.
    data_tests: [{grain: {arguments: {columns: [origin, store, skc]}}}]
  - name: int_omitted_counts
    description: The SKCs that a whole stock count left out, which count as zero.
    config: {meta: {grain: [place, skc, counted_on]}}
  - name: int_stockouts
    description: Each place's intervals out of stock, with the day on which each became known.
    config: {meta: {grain: [place, skc, first_day]}}
  - name: int_ignored_sales
    description: The days that an adjustment says to ignore, with what sold and what usually did.
    config: {meta: {grain: [store, skc, day]}}
  - name: int_lost_sales
    description: Each store's intervals out of stock, with the rate at which they lost sales.
    config: {meta: {grain: [store, skc, first_day]}}
  - name: int_availability_reasons
    description: Each reason for not being on sale, with what it means for learning, scoring and ordering.
    config: {meta: {grain: [reason]}}
  - name: int_availability
    description: What was not on sale, when and why, as each cutoff knows it.
    config: {meta: {grain: [origin, store, skc, reason, first_day]}}
