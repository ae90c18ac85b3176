models:
  - name: fct_forecast_gm11_monthly
    description: >-
      GM(1,1)'s forecast of each subcategory's monthly units, from as_of and from each backtest's
      origin.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [origin, subcategory, month_start]}}}]
    columns:
      - {name: origin, data_type: date, description: Last day that the model saw. The latest is as_of.}
      - {name: subcategory, data_type: varchar, description: Subcategory code; unknown where no file gives one.}
      - {name: month_start, data_type: date, description: First day of the month.}
      - {name: horizon, data_type: integer, description: 1 is the first month that had not ended at the origin.}
      - {name: units, data_type: double, description: Units forecast for the whole month.}
      - {name: actual_units, data_type: double, description: 'Units sold, before returns; null unless the month is complete.'}
      - {name: fallback, data_type: varchar, description: 'Why the three-month average stood in; null where GM(1,1) was used.'}
