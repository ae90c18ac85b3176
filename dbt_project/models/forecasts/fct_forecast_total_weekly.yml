models:
  - name: fct_forecast_total_weekly
    description: The published forecast for the whole company, by week.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [week_start]}}}]
    columns:
      - {name: week_start, data_type: date, description: First day of the week.}
      - {name: horizon, data_type: integer, description: Periods ahead. 1 is the first period not complete at the origin.}
      - {name: units, data_type: double, description: Expected demand for the whole period. It is the sum of the subcategories'.}
      - {name: p10, data_type: double, description: Demand should fall below this one time in ten. Quantiles do not add up.}
      - {name: p50, data_type: double, description: Median demand.}
      - {name: p90, data_type: double, description: Demand should exceed this one time in ten.}
      - {name: sold_units, data_type: double, description: The part of units that had already sold on as_of.}
      - {name: as_of, data_type: date, description: Last day of sales that the forecast saw.}
      - {name: model_units, data_type: double, description: units before adjustments.}
