models:
  - name: int_calendar
    description: Each day with its week, month and holidays.
    config: {meta: {grain: [date_day]}}
  - name: int_periods
    description: Days, weeks and months, with their completeness and holidays.
    config: {meta: {grain: [grain, period_start]}}
  - name: int_sales_slices
    description: Sales by slice of the calendar, and reversals that came after their slice.
    config: {meta: {grain: [store, skc, slice_start, known_on]}}
  - name: int_skc_slices
    description: Sales by slice of the calendar, for all stores together.
    config: {meta: {grain: [skc, slice_start, known_on]}}
  - name: int_skc_periods
    description: Each SKC's sales, lost sales and stock in every week and month of its life.
    config: {meta: {grain: [grain, period_start, skc]}}
  - name: int_rankings
    description: The top SKCs and subcategories at each cutoff.
    config: {meta: {grain: [origin, kind, rank]}}
  - name: int_families
    description: The SKCs that replace each other, which are fitted as one family.
    config: {meta: {grain: [origin, skc]}}
  - name: int_own_shares
    description: The share of its fitted forecast that an SKC keeps while it hands over or ends.
    config: {meta: {grain: [origin, skc, day]}}
  - name: int_size_sales
    description: The year's sales of each size, by the set of sizes that was in stock.
    config: {meta: {grain: [skc, offer, sku]}}
  - name: fit_size_curves
    description: Each size's share of its SKC's demand.
    config: {meta: {grain: [sku]}}
