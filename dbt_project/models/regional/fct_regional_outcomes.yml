models:
  - name: fct_regional_outcomes
    description: >-
      The last forecast made on time for each region, origin and year that has since been reported,
      beside the reported figure.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [region, origin_year, year]}}}]
    columns:
      - {name: region, data_type: varchar, description: 'The region, or all.'}
      - {name: origin_year, data_type: integer, description: The last year of demand that the forecast saw.}
      - {name: year, data_type: integer, description: The year forecast.}
      - {name: horizon, data_type: integer, description: Years after the origin.}
      - {name: forecast_id, data_type: varchar, description: The forecast in fct_regional_history.}
      - {name: built_at, data_type: timestamp, description: 'When it was first built, in UTC.'}
      - {name: demand, data_type: double, description: 'The published forecast, in the unit of the file.'}
      - {name: p10, data_type: double, description: The published 10% quantile.}
      - {name: p90, data_type: double, description: The published 90% quantile.}
      - {name: actual_demand, data_type: double, description: 'The reported figure, by today''s data.'}
      - {name: error, data_type: double, description: The miss as a fraction of the reported figure. Positive if the forecast was too high.}
