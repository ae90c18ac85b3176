models:
  - name: rpt_history_accuracy
    description: >-
      How the published forecasts really did, a row for each level and lead time. Empty until a
      forecast period is over.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level, horizon]}}}]
    columns:
      - {name: level, data_type: varchar, description: 'What a series is, and how long a period is, such as skc_weekly.'}
      - {name: horizon, data_type: integer, description: The lead time in periods. 1 is the first period not complete on as_of.}
      - {name: mape, data_type: double, description: 'The mean of absolute error over actual units, where something sold.'}
      - {name: wape, data_type: double, description: Total absolute error over total actual units.}
      - {name: bias, data_type: double, description: 'Total forecast over total actual units, less 1. Positive is too high.'}
      - {name: band_coverage, data_type: double, description: The share of actuals from p10 to p90 inclusive. The aim is 0.8 or a little more.}
      - {name: n, data_type: bigint, description: The number of series and periods scored.}
      - {name: forecasts, data_type: bigint, description: The number of different as_of dates scored.}
      - {name: first_as_of, data_type: date, description: The earliest forecast scored.}
      - {name: last_as_of, data_type: date, description: The latest forecast scored.}
      - {name: absolute_error, data_type: double, description: 'Total absolute error in units. To pool rows, divide its sum by that of actual_units.'}
      - {name: forecast_units, data_type: double, description: Total units forecast.}
      - {name: actual_units, data_type: double, description: Total units sold.}
