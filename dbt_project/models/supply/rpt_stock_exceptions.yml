models:
  - name: rpt_stock_exceptions
    description: >-
      A row for each place and SKU that will probably run short or holds too much, ranked by money
      at stake.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [store, sku, exception]}}}]
    columns:
      - {name: rank, data_type: integer, description: '1 has the most money at stake, or the most units where there are no prices.'}
      - {name: store, data_type: varchar, description: 'The store, or ''all''.'}
      - {name: skc, data_type: varchar, description: The product code.}
      - {name: name, data_type: varchar, description: The product's name.}
      - {name: exception, data_type: varchar, description: shortage or overstock.}
      - {name: units_at_stake, data_type: double, description: 'The expected shortfall with no new order, or the overstock.'}
      - {name: money_at_stake, data_type: 'decimal(38, 6)', description: 'A shortage at its selling price, or overstock at its cost.'}
      - {name: abc_class, data_type: varchar, description: The SKC's class by revenue.}
      - {name: xyz_class, data_type: varchar, description: The SKC's class by steadiness of demand.}
      - {name: stockout_date, data_type: date, description: When stock on hand and on order is expected to run out.}
      - {name: weeks_of_cover, data_type: double, description: Weeks of forecast demand that stock on hand covers.}
      - {name: order_units, data_type: double, description: Units to order.}
      - {name: sku, data_type: varchar, description: 'The size''s code, or the SKC''s where there are no sizes.'}
      - {name: unavoidable_units, data_type: double, description: The part of a shortage that comes before an order or top-up could arrive.}
      - {name: on_order_units, data_type: double, description: 'The part of an overstock that is still on order, and so might be cancelled.'}
