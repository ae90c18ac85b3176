models:
  - name: fit_order_levels
    description: A row a store and SKC, with its order-up-to level and its risk of running short.
    data_tests: [{grain: {arguments: {columns: [store, skc]}}}]
