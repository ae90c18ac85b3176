models:
  - name: int_order_basis
    description: One row, with the forecast that orders rest on.
    config: {meta: {grain: [as_of]}}
  - name: int_supply_routes
    description: A row a place, with the warehouse that buys for it.
    config: {meta: {grain: [place]}}
  - name: int_order_inputs
    description: A row a place and SKU, with the inputs for simulating its demand.
    config: {meta: {grain: [store, sku]}}
  - name: int_clearances
    description: A row a place and SKC that is being cleared below its cost.
    config: {meta: {grain: [place, skc]}}
  - name: int_sku_purchases
    description: A row a SKU that may be bought, with what its packs and minimums add.
    config: {meta: {grain: [sku]}}
  - name: int_skc_classes
    description: A row an SKC, with its ABC and XYZ classes and its usual selling price.
    config: {meta: {grain: [skc]}}
  - name: fit_needs
    description: A row a place and SKU, with what it needs and its risk of running short.
    data_tests: [{grain: {arguments: {columns: [place, sku]}}}]
  - name: int_stock_places
    description: A row a store or warehouse, with the place whose stock it is planned with.
    config: {meta: {grain: [store]}}
  - name: int_skc_habits
    description: A row an SKC, with whether it sells by the piece and the share that is returned fit for sale.
    config: {meta: {grain: [skc]}}
  - name: int_stock_counts
    description: The latest stock count of each store and SKC, and of each size that this count left blank.
  - name: int_sku_counts
    description: A row a place and SKU, with its latest stock count as it was on that day.
    config: {meta: {grain: [place, sku]}}
  - name: int_order_demand
    description: The demand to come at each place, by SKC and period, with the errors of its paths.
    config: {meta: {grain: [place, skc, last_day]}}
  - name: int_order_items
    description: A row a place and SKU that is planned, with its share of demand and when it stops trading.
    config: {meta: {grain: [place, sku]}}
  - name: int_placed_orders
    description: The open and received parts of purchase orders, and stock in transit, shared among places and SKUs.
  - name: int_stock_positions
    description: A row a place and SKU, with its latest count brought forward to the order date.
    config: {meta: {grain: [place, sku]}}
  - name: int_deliveries
    description: Each delivery to come, by place, SKU and days from the order date.
  - name: int_order_lines
    description: A row a place and SKU, with its stock, its terms and any reason to buy nothing.
    config: {meta: {grain: [place, sku]}}
  - name: int_purchases
    description: A row a place and SKU that may buy, with the units to order once packs and minimums are met.
    config: {meta: {grain: [place, sku]}}
  - name: fit_projection
    description: A row a place, SKU and week, with its stock run forward on expected demand.
    config: {meta: {grain: [store, sku, week_start]}}
  - name: int_order_terms
    description: A row a SKU, with the supplier, lead time, pack, minimum and costs on which it is bought.
    config: {meta: {grain: [sku]}}
