models:
  - name: stg_sales
    description: >
      A row a loaded sales line, or a cell of a wide sheet. Lines are not unique, so
      every_row_is_accounted_for counts them against the files.
  - name: stg_unknown_periods
    description: A row a store, SKC and run of periods whose sales are not known.
  - name: stg_products
    description: A row an SKC in the product files.
    data_tests: [{grain: {arguments: {columns: [skc]}}}]
  - name: stg_sizes
    description: A row a code in the product files that is one size of an SKC.
    data_tests: [{grain: {arguments: {columns: [sku]}}}]
  - name: stg_skus
    description: A row a code in the product files, with the SKC that it belongs to.
  - name: stg_purchase_orders
    description: A row a line of a purchase order.
  - name: stg_stock_lines
    description: A row a line of stock, under the day whose close it counts.
  - name: stg_inventory
    description: A row a day, store and SKC that was counted.
    config: {meta: {grain: [stock_date, store, skc]}}
  - name: stg_holidays
    description: A row a distinct holiday in the user's files.
  - name: stg_stores
    description: A row a store in the store files.
  - name: stg_promotions
    description: A row a distinct promotion.
  - name: stg_prices
    description: A row an SKC, store and day from which a shelf price holds.
  - name: stg_events
    description: A row a distinct event.
  - name: stg_adjustments
    description: A row a distinct adjustment.
    config: {meta: {grain: [adjustment_id]}}
  - name: stg_budget
    description: A row a month and subcategory with a budget.
  - name: stg_quotes
    description: A row a loaded quote line.
    config: {meta: {grain: [quote_id]}}
  - name: stg_regional
    description: A row a region and year.
