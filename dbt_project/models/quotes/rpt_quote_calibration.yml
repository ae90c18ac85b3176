models:
  - name: rpt_quote_calibration
    description: A tenth of the probability scale for a model in a test.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [test, model, bin]}}}]
    columns:
      - {name: test, data_type: varchar, description: 'out_of_fold, or latest for the newest fifth of the requests.'}
      - {name: model, data_type: varchar, description: 'The model, or published.'}
      - {name: bin, data_type: integer, description: '1 for probabilities under 0.1, up to 10 for 0.9 and over.'}
      - {name: n, data_type: bigint, description: The closed quotes in the bin.}
      - {name: mean_probability, data_type: double, description: What the model promised.}
      - {name: win_rate, data_type: double, description: What happened.}
