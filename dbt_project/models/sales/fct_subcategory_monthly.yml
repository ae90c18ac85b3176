models:
  - name: fct_subcategory_monthly
    description: >-
      A row for each subcategory and month. A weekly total that straddles two months is split by
      days.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [subcategory, month_start]}}}]
    columns:
      - {name: subcategory, data_type: varchar, description: Subcategory code; unknown where no file gives one.}
      - {name: month_start, data_type: date, description: First day of the month.}
      - {name: units, data_type: double, description: 'Units sold, before returns.'}
      - {name: is_complete, data_type: boolean, description: The sales cover every day of the period. Other periods are neither trained on nor scored.}
      - {name: has_missing_export, data_type: boolean, description: 'Some of the period lies in a missing export, so its figures are too low.'}
      - {name: returned_units, data_type: double, description: Units returned.}
      - {name: lost_units, data_type: double, description: Estimated sales lost to stock-outs.}
      - {name: demand_units, data_type: double, description: 'What the models learn from: units, less reversed orders, plus lost_units.'}
      - {name: revenue, data_type: 'decimal(38,6)', description: Revenue net of returns; null where the sales hold no money.}
      - {name: selling_price, data_type: double, description: Revenue before returns over units sold; null without a sale.}
      - {name: discount, data_type: double, description: Share off the tag price; null without a sale or a tag price.}
      - {name: on_hand, data_type: double, description: 'Each SKC''s last stock count of the month, summed; null where none is known.'}
      - {name: skcs_with_stock_known, data_type: integer, description: SKCs counted in on_hand.}
      - {name: skcs_sold, data_type: integer, description: SKCs that sold in the month.}
