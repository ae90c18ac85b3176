models:
  - name: fct_plan_monthly
    description: >-
      A row for each month and subcategory of goods: actuals up to as_of and the plan after it, in units and money.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [month_start, subcategory]}}}]
    columns:
      - {name: month_start, data_type: date, description: 'The month''s first day.'}
      - {name: subcategory, data_type: varchar, description: The subcategory.}
      - {name: units, data_type: double, description: 'Units sold so far, plus those planned for the rest of the month. Null past the horizon.'}
      - {name: revenue, data_type: 'decimal(38, 6)', description: 'Likewise, net of discounts and returns. Null where the sales have no money.'}
      - {name: margin, data_type: 'decimal(38, 6)', description: 'costed_revenue less the cost of those goods, at today''s unit costs. Null where no product has a cost.'}
      - {name: is_margin_partial, data_type: boolean, description: 'Some of the revenue is from products with no cost, which the margin leaves out.'}
      - {name: costed_revenue, data_type: 'decimal(38, 6)', description: The revenue of the products that have a cost.}
      - {name: budget_revenue, data_type: 'decimal(38, 6)', description: The budget.}
      - {name: is_budget_shared, data_type: boolean, description: 'It is this subcategory''s share of a budget for the whole business.'}
      - {name: last_year_units, data_type: double, description: 'Units sold in this month a year before, if the sales cover all of it.'}
      - {name: last_year_revenue, data_type: 'decimal(38, 6)', description: Their revenue.}
      - {name: purchase_cost, data_type: 'decimal(38, 6)', description: 'The cost of what arrives in the month from today''s order and later ones.'}
      - {name: is_purchase_cost_partial, data_type: boolean, description: Some of those purchases have no cost.}
      - {name: on_order_cost, data_type: 'decimal(38, 6)', description: The cost of what arrives in the month from orders already placed.}
      - {name: actual_units, data_type: double, description: The part of units that has sold.}
      - {name: actual_revenue, data_type: 'decimal(38, 6)', description: The part of revenue that has been taken.}
      - {name: horizon, data_type: integer, description: 1 for the first month that is not over. Null outside the forecast.}
      - {name: as_of, data_type: date, description: The last day that the plan saw.}
