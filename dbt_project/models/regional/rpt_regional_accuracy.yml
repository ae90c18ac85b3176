models:
  - name: rpt_regional_accuracy
    description: Errors of the regional models by rolling origin.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [model, horizon]}}}]
    columns:
      - {name: model, data_type: varchar, description: As in fct_forecast_regional.}
      - {name: horizon, data_type: integer, description: Years after the origin.}
      - {name: mape, data_type: double, description: 'Mean absolute error as a share of the actual, with the drivers as given.'}
      - {name: mape_if_projected, data_type: double, description: 'The same with the drivers projected, as for a forecast without a scenario.'}
      - {name: bias, data_type: double, description: Mean error as a share of the actual. Positive is too high.}
      - {name: coverage, data_type: double, description: Share of actuals between p10 and p90. It should be near 0.8.}
      - {name: n, data_type: bigint, description: Forecasts scored.}
