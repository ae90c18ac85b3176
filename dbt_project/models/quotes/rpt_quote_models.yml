models:
  - name: rpt_quote_models
    description: A model in a test, scored on quotes that it never saw.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [test, model]}}}]
    columns:
      - {name: test, data_type: varchar, description: 'out_of_fold, or latest for the newest fifth of the requests.'}
      - {name: model, data_type: varchar, description: 'The model, or published.'}
      - {name: n, data_type: bigint, description: The closed quotes scored.}
      - {name: auc, data_type: double, description: The area under the ROC curve. Chance is 0.5.}
      - {name: log_loss, data_type: double, description: The mean negative log of the probability given to what happened.}
      - {name: brier, data_type: double, description: The mean squared error of the probability.}
      - {name: calibration_error, data_type: double, description: 'The mean gap between probability and win rate, over the bins of rpt_quote_calibration.'}
      - {name: precision, data_type: double, description: The share of quotes called won that were won.}
      - {name: recall, data_type: double, description: The share of won quotes that were called won.}
      - {name: f1, data_type: double, description: The harmonic mean of precision and recall.}
      - {name: is_live, data_type: boolean, description: True for the model behind the published probabilities of open quotes.}
