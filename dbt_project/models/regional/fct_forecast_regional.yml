models:
  - name: fct_forecast_regional
    description: >-
      Yearly regional demand by each model, live and in backtests. Filter on is_live and the
      published model for the forecast to use.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [region, year, horizon, model]}}}]
    columns:
      - {name: region, data_type: varchar, description: 'The region, or all.'}
      - {name: year, data_type: integer, description: The year forecast.}
      - {name: horizon, data_type: integer, description: Years after the origin.}
      - {name: model, data_type: varchar, description: 'naive, growth, drift, gm11, ridge, bp_lm, or published for their combination.'}
      - {name: demand, data_type: double, description: 'The forecast, in the unit of the file.'}
      - {name: actual_demand, data_type: double, description: 'The reported figure, which the model had not seen.'}
      - {name: p10, data_type: double, description: Demand falls below this one time in ten. Published rows only.}
      - {name: p90, data_type: double, description: Demand exceeds this one time in ten. Published rows only.}
      - {name: origin_year, data_type: integer, description: The last year of demand that the model saw.}
      - {name: is_live, data_type: boolean, description: True if the origin is the region's last known year.}
      - {name: has_drivers, data_type: boolean, description: 'True if the file gives drivers for this year, false if they were projected.'}
      - {name: demand_if_projected, data_type: double, description: The same forecast with every driver projected from the origin.}
      - {name: weight, data_type: double, description: The model's share of the published forecast.}
      - {name: fallback, data_type: varchar, description: 'Why the model gave way to a simpler rule, if it did.'}
