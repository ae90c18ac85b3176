models:
  - name: rpt_forecast_accuracy
    description: >-
      Errors of expected demand for each level, model, origin and horizon that has actuals.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level, model, origin, horizon]}}}]
    columns:
      - {name: level, data_type: varchar, description: 'Kind of series, such as skc_weekly or subcategory_monthly.'}
      - {name: model, data_type: varchar, description: Forecaster; published is what the forecast tables hold.}
      - {name: origin, data_type: date, description: Last day that the model saw.}
      - {name: horizon, data_type: integer, description: Periods ahead. 1 is the first period not complete at the origin.}
      - {name: mape, data_type: double, description: 'Mean of absolute error over actual, leaving out zero actuals.'}
      - {name: wape, data_type: double, description: Sum of absolute errors over sum of actuals.}
      - {name: bias, data_type: double, description: 'Sum of forecasts over sum of actuals, less 1.'}
      - {name: n, data_type: bigint, description: Forecasts scored.}
      - {name: zero_actuals, data_type: bigint, description: 'How many of the n had a zero actual, and so are left out of mape.'}
      - {name: absolute_error, data_type: double, description: 'Sum of absolute errors, for computing WAPE over several rows.'}
      - {name: forecast_units, data_type: double, description: Sum of forecasts.}
      - {name: actual_units, data_type: double, description: Sum of actuals.}
      - {name: is_live, data_type: boolean, description: The origin is as_of; false for a backtest.}

unit_tests:
  - name: wape_weighs_by_units_and_mape_leaves_out_zeros
    model: rpt_forecast_accuracy
    given:
      - input: ref('fct_model_forecasts')
        rows:
          - {units: 15, actual_units: 10}
          - {units: 5, actual_units: 0}
          - {units: 30, actual_units: 30}
          - {units: 99}
    expect: {rows: [{wape: 0.25, mape: 0.25, bias: 0.25, n: 3, zero_actuals: 1}]}
