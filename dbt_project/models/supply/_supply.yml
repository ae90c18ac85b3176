models:
  - name: int_order_basis
    description: One row, with the forecast that orders rest on.
    data_tests: [{grain: {arguments: {columns: [as_of]}}}]
  - name: int_order_demand
    description: A row a store, SKC and stretch of days to come, with its daily demand.
    data_tests: [{grain: {arguments: {columns: [store, skc, to_day]}}}]
  - name: int_stock_positions
    description: A row a store and SKC, with its latest stock count.
    data_tests: [{grain: {arguments: {columns: [store, skc]}}}]
  - name: int_order_windows
    description: A row a store and SKC, with its demand over lead time plus review.
    data_tests: [{grain: {arguments: {columns: [store, skc]}}}]
  - name: int_skc_classes
    description: A row an SKC, with its ABC and XYZ classes and its usual selling price.
    data_tests: [{grain: {arguments: {columns: [skc]}}}]
  - name: fit_order_levels
    description: A row a store and SKC, with its order-up-to level and its risk of running short.
    data_tests: [{grain: {arguments: {columns: [store, skc]}}}]
