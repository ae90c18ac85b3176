models:
  - name: fct_replenishment
    description: >-
      A row for each store and SKC with a weekly forecast or a stock count, saying what to order or
      why not.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [store, skc]}}}]
    columns:
      - {name: store, data_type: varchar, description: 'The store, or ''all'' where stock is planned in total.'}
      - {name: skc, data_type: varchar, description: The product code.}
      - {name: name, data_type: varchar, description: The product's name.}
      - {name: subcategory, data_type: varchar, description: Its subcategory.}
      - {name: supplier, data_type: varchar, description: Its supplier.}
      - {name: status, data_type: varchar, description: 'order, enough_stock, discontinued, store_closed, missing_export, missing_stock, stale_stock, retired or no_forecast.'}
      - {name: reason, data_type: varchar, description: The status as a sentence.}
      - {name: order_units, data_type: double, description: 'Units to order, in whole packs and at least the minimum order. 0 unless the status is order.'}
      - {name: order_cost, data_type: 'decimal(38, 6)', description: Order units at unit cost.}
      - {name: on_hand, data_type: double, description: Stock at the latest count up to as_of.}
      - {name: on_order, data_type: double, description: Units on order at that count.}
      - {name: stock_date, data_type: date, description: The day of that count.}
      - {name: sold_since_count, data_type: double, description: Units sold after that count.}
      - {name: stock_position, data_type: double, description: 'On hand plus on order, less what has sold since.'}
      - {name: demand_units, data_type: double, description: Expected demand over lead time plus review.}
      - {name: safety_stock, data_type: double, description: The order-up-to level's margin over expected demand.}
      - {name: order_up_to, data_type: double, description: The stock position that covers that demand with the service level's probability.}
      - {name: weeks_of_cover, data_type: double, description: Weeks of forecast demand that stock on hand covers. Null without demand or fresh stock.}
      - {name: stockout_date, data_type: date, description: When stock on hand and on order is expected to run out. Null if not within a year.}
      - {name: stockout_probability, data_type: double, description: 'The chance of running short within lead time plus review, with no new order.'}
      - {name: short_units, data_type: double, description: 'The expected shortfall in that time, with no new order.'}
      - {name: overstock_units, data_type: double, description: Stock beyond both overstock_weeks of demand and the order-up-to level.}
      - {name: abc_class, data_type: varchar, description: 'A for the SKCs with the first 80% of a year''s revenue, B to 95%, then C.'}
      - {name: xyz_class, data_type: varchar, description: 'X where weekly demand varies by at most half its mean, Y by at most its mean, else Z.'}
      - {name: lead_time_days, data_type: double, description: 'The product''s lead time, or else the setting.'}
      - {name: pack_size, data_type: double, description: 'The product''s pack size, or else 1.'}
      - {name: minimum_order, data_type: double, description: 'The product''s minimum order, or else 0.'}
      - {name: unit_cost, data_type: 'decimal(18, 6)', description: What a unit costs to buy.}
      - {name: review_days, data_type: integer, description: Days between orders.}
      - {name: service_level, data_type: double, description: The chance asked for of not running short between deliveries.}
      - {name: is_beyond_horizon, data_type: boolean, description: 'Lead time plus review runs past the forecast, whose average stands in for the rest.'}
      - {name: as_of, data_type: date, description: The last day that the plan saw.}
