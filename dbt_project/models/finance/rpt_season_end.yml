models:
  - name: rpt_season_end
    description: >-
      A row for each SKC whose end_date is to come: what will be left, and the least markdown that would clear it.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [skc]}}}]
    columns:
      - {name: skc, data_type: varchar, description: The product code.}
      - {name: name, data_type: varchar, description: 'The product''s name.'}
      - {name: subcategory, data_type: varchar, description: Its subcategory.}
      - {name: end_date, data_type: date, description: Its last day on sale.}
      - {name: stock_units, data_type: double, description: Stock on hand and on order.}
      - {name: demand_units, data_type: double, description: 'Expected demand until then, less returns.'}
      - {name: leftover_units, data_type: double, description: 'What is expected to be left, added up over sizes and places.'}
      - {name: leftover_cost, data_type: 'decimal(38, 6)', description: What that cost.}
      - {name: can_clear, data_type: boolean, description: A markdown of 70% or less would sell it.}
      - {name: markdown, data_type: double, description: 'The least that would, from today, in whole percents. Null if none would.'}
      - {name: marked_down_price, data_type: 'decimal(38, 6)', description: 'The usual price, less that.'}
      - {name: elasticity, data_type: double, description: The percent more that it sells for each percent off.}
      - {name: rests_on, data_type: varchar, description: 'What the response to a discount was learned from: own_sales, other_products, or nothing but the prior.'}
      - {name: is_beyond_horizon, data_type: boolean, description: 'end_date is past the forecast, whose average stands in for the rest.'}
