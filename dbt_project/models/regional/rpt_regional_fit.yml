models:
  - name: rpt_regional_fit
    description: >-
      The in-sample fit of bp_lm. The network was trained on these years, so this is no measure of
      accuracy.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [region, year]}}}]
    columns:
      - {name: region, data_type: varchar, description: 'The region, or all.'}
      - {name: year, data_type: integer, description: A year trained on.}
      - {name: fitted_demand, data_type: double, description: 'The year before''s demand, times the growth that the network gives.'}
      - {name: training_demand, data_type: double, description: 'The reported figure, which the network has seen.'}
      - {name: in_sample_error, data_type: double, description: 'Their absolute difference, as a share of the reported figure.'}
      - {name: hidden_units, data_type: integer, description: The size chosen for the hidden layer.}
