models:
  - name: fct_forecast_store_skc_daily
    description: The published forecast for each store, SKC and day, where sales are daily.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [store, skc, date_day]}}}]
    columns:
      - {name: store, data_type: varchar, description: Store code; all where the sales name no store.}
      - {name: skc, data_type: varchar, description: Code of one style in one colour.}
      - {name: subcategory, data_type: varchar, description: Subcategory code; unknown where no file gives one.}
      - {name: date_day, data_type: date, description: The day forecast.}
      - {name: horizon, data_type: integer, description: Days after as_of.}
      - {name: units, data_type: double, description: Expected demand. The days of a week add up to what is still to come of its weekly forecast.}
      - {name: p10, data_type: double, description: Demand should fall below this one time in ten. Quantiles do not add up.}
      - {name: p50, data_type: double, description: Median demand.}
      - {name: p90, data_type: double, description: Demand should exceed this one time in ten.}
      - {name: as_of, data_type: date, description: Last day of sales that the forecast saw.}
      - {name: model_units, data_type: double, description: units before adjustments.}
