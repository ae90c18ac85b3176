models:
  - name: rpt_quote_roc
    description: A point on a model's ROC curve in a test.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [test, model, threshold]}}}]
    columns:
      - {name: test, data_type: varchar, description: 'out_of_fold, or latest for the newest fifth of the requests.'}
      - {name: model, data_type: varchar, description: 'The model, or published.'}
      - {name: threshold, data_type: double, description: Quotes at or above this probability are called won. Null at the curve's origin.}
      - {name: false_positive_rate, data_type: double, description: The share of lost quotes that are called won.}
      - {name: true_positive_rate, data_type: double, description: The share of won quotes that are called won.}
