models:
  - name: fct_forecast_total_monthly
    description: The published forecast for the whole company, by month.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [month_start]}}}]
    columns:
      - {name: month_start, data_type: date, description: First day of the month.}
      - {name: horizon, data_type: integer, description: Periods ahead. 1 is the first period not complete at the origin.}
      - {name: units, data_type: double, description: Expected demand for the whole period. It is the sum of the subcategories'.}
      - {name: p10, data_type: double, description: Demand should fall below this one time in ten. Quantiles do not add up.}
      - {name: p50, data_type: double, description: Median demand.}
      - {name: p90, data_type: double, description: Demand should exceed this one time in ten.}
      - {name: sold_units, data_type: double, description: The part of units that had already sold on as_of.}
      - {name: as_of, data_type: date, description: Last day of sales that the forecast saw.}
      - {name: model_units, data_type: double, description: units before adjustments.}
      - {name: revenue, data_type: 'decimal(38, 6)', description: 'Expected revenue for the whole month, as in fct_plan_monthly. Null without prices.'}
      - {name: revenue_p10, data_type: 'decimal(38, 6)', description: Revenue should fall below this one time in ten.}
      - {name: revenue_p50, data_type: 'decimal(38, 6)', description: Median revenue.}
      - {name: revenue_p90, data_type: 'decimal(38, 6)', description: Revenue should exceed this one time in ten.}
