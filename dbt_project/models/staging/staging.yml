models:
  - name: stg_sales
    description: >
      A row a loaded sales line, or a cell of a wide sheet. Lines are not unique, so
      every_row_is_accounted_for counts them against the files.
  - name: stg_unknown_periods
    description: A row a store, SKC and run of periods whose sales are not known.
    config: {meta: {grain: [store, skc, first_day]}}
  - name: stg_products
    description: A row an SKC in the product files.
    data_tests: [{grain: {arguments: {columns: [skc]}}}]
  - name: stg_sizes
    description: A row a code in the product files that is one size of an SKC.
    data_tests: [{grain: {arguments: {columns: [sku]}}}]
  - name: stg_skus
    description: A row a code in the product files, with the SKC that it belongs to.
    config: {meta: {grain: [sku]}}
  - name: stg_purchase_orders
    description: A row a line of a purchase order.
    config: {meta: {grain: [source_id, line]}}
  - name: stg_stock_lines
    description: A row a line of stock, under the day whose close it counts.
  - name: stg_inventory
    description: A row a day, store and SKC that was counted.
    config: {meta: {grain: [stock_date, store, skc]}}
  - name: stg_holidays
    description: A row a distinct holiday in the user's files.
    config: {meta: {grain: [holiday, start_date, end_date]}}
  - name: stg_stores
    description: A row a store in the store files.
    config: {meta: {grain: [store]}}
  - name: stg_promotions
    description: A row a distinct promotion.
  - name: stg_prices
    description: A row an SKC, store and day from which a shelf price holds.
    config: {meta: {grain: [skc, store, start_date]}}
  - name: stg_events
    description: A row a distinct event.
  - name: stg_adjustments
    description: A row a distinct adjustment.
    config: {meta: {grain: [adjustment_id]}}
  - name: stg_budget
    description: A row a month and subcategory with a budget.
    config: {meta: {grain: [month_start, subcategory]}}
  - name: stg_quotes
    description: A row a loaded quote line.
    config: {meta: {grain: [quote_id]}}
  - name: stg_regional
    description: A row a region and year.
    config: {meta: {grain: [region, year]}}
