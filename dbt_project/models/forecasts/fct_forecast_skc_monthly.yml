models:
  - name: fct_forecast_skc_monthly
    description: The published forecast for each SKC and month.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [skc, month_start]}}}]
    columns:
      - {name: skc, data_type: varchar, description: Code of one style in one colour.}
      - {name: subcategory, data_type: varchar, description: Subcategory code; unknown where no file gives one.}
      - {name: month_start, data_type: date, description: First day of the month.}
      - {name: horizon, data_type: integer, description: Periods ahead. 1 is the first period not complete at the origin.}
      - {name: units, data_type: double, description: Expected demand for the whole period. Adds up across series.}
      - {name: p10, data_type: double, description: Demand should fall below this one time in ten. Quantiles do not add up.}
      - {name: p50, data_type: double, description: Median demand.}
      - {name: p90, data_type: double, description: Demand should exceed this one time in ten.}
      - {name: sold_units, data_type: double, description: The part of units that had already sold on as_of.}
      - {name: is_top, data_type: boolean, description: In the top ranking.}
      - {name: is_backtested, data_type: boolean, description: 'False where history was too short to backtest, so default weights were used.'}
      - {name: as_of, data_type: date, description: Last day of sales that the forecast saw.}
      - {name: model_units, data_type: double, description: units before adjustments.}
