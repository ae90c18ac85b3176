models:
  - name: fct_forecast_pso_bp_weekly
    description: >-
      PSO-BP's forecast of weekly units, from as_of and from each backtest's origin, for the SKCs
      that were top at that origin.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [origin, skc, week_start]}}}]
    columns:
      - {name: origin, data_type: date, description: Last day that the model saw. The latest is as_of.}
      - {name: skc, data_type: varchar, description: Code of one style in one colour.}
      - {name: week_start, data_type: date, description: First day of the week.}
      - {name: horizon, data_type: integer, description: 1 is the first week that had not ended at the origin.}
      - {name: units, data_type: double, description: Units forecast for the whole week.}
      - {name: actual_units, data_type: double, description: 'Units sold, before returns; null unless the week is complete.'}
      - {name: fallback, data_type: varchar, description: Why the recent level stood in; null where the network was used.}
