models:
  - name: int_sales_slices
    description: Sales by slice, and reversals that came after their slice.
    data_tests:
      - grain: {arguments: {columns: [store, skc, slice_start, known_on]}}

  - name: int_store_skcs
    description: Each store and SKC in the sales, with the start of its series.
    data_tests:
      - grain: {arguments: {columns: [store, skc]}}

  - name: int_stockout_days
    description: Days on which a store is known to have been out of an SKC.
    data_tests:
      - grain: {arguments: {columns: [store, skc, date_day]}}

  - name: int_lost_sales
    description: Units lost to stock-outs, by slice.
    data_tests:
      - grain: {arguments: {columns: [store, skc, slice_start]}}

  - name: int_demand
    description: Sales and demand by week and by month, split by when they became known.
    data_tests:
      - grain: {arguments: {columns: [grain, period_start, store, skc, known_on]}}

  - name: int_skc_periods
    description: Every week and month of every SKC, with zeros.
    data_tests:
      - grain: {arguments: {columns: [grain, period_start, skc]}}
