models:
  - name: fct_quote_predictions
    description: >-
      A model's probability that a quote is won, out-of-fold if it is closed and live if it is open.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [quote_id, model]}}}]
    columns:
      - {name: quote_id, data_type: varchar, description: 'The quote''s id, or its file and line where it has none.'}
      - {name: model, data_type: varchar, description: 'gmm, ann, cnn, logistic, boosting, base_rate, always_won or published.'}
      - {name: win_probability, data_type: double, description: The calibrated probability of winning.}
      - {name: predicted_won, data_type: boolean, description: Whether the probability reaches a threshold chosen without this quote.}
      - {name: won, data_type: boolean, description: What happened. Null for an open quote.}
      - {name: fitted_model, data_type: varchar, description: 'The model that a published row comes from, and otherwise the row''s own.'}
      - {name: fallback, data_type: varchar, description: 'Why the model gave way or knew less, such as few_quotes or unseen_account.'}
