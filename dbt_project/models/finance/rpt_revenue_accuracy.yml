models:
  - name: rpt_revenue_accuracy
    description: >-
      How monthly revenue's backtests did, a row for each level and horizon, and one for each level over all horizons.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level, horizon]}}}]
    columns:
      - {name: level, data_type: varchar, description: total or subcategory.}
      - {name: horizon, data_type: integer, description: Months ahead. Null for all of them together.}
      - {name: wape, data_type: double, description: Absolute error as a share of revenue.}
      - {name: naive_wape, data_type: double, description: 'The same for repeating the last month''s revenue.'}
      - {name: bias, data_type: double, description: 'Forecast over actual, less 1.'}
      - {name: backtests, data_type: integer, description: Origins scored.}
      - {name: n, data_type: integer, description: Forecasts scored.}
