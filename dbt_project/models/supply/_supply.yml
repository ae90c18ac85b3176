models:
  - name: int_order_basis
    description: One row, with the forecast that orders rest on.
    data_tests: [{grain: {arguments: {columns: [as_of]}}}]
  - name: int_supply_routes
    description: A row a place, with the warehouse that buys for it.
    data_tests: [{grain: {arguments: {columns: [place]}}}]
  - name: int_order_inputs
    description: A row a place and SKU, with all that its paths need.
    data_tests: [{grain: {arguments: {columns: [store, sku]}}}]
  - name: int_skc_classes
    description: A row an SKC, with its ABC and XYZ classes and its usual selling price.
    data_tests: [{grain: {arguments: {columns: [skc]}}}]
  - name: fit_needs
    description: A row a place and SKU, with what it needs and its risk of running short.
    data_tests: [{grain: {arguments: {columns: [place, sku]}}}]
