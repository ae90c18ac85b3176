models:
  - name: fct_quote_outcomes
    description: >-
      Each closed quote that had a prediction while it was open: the last such prediction, beside
      how it ended.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [quote_id]}}}]
    columns:
      - {name: quote_id, data_type: varchar, description: 'The quote''s id, as in fct_quotes.'}
      - {name: forecast_id, data_type: varchar, description: The prediction's set in fct_quote_history.}
      - {name: built_at, data_type: timestamp, description: 'When it was first built, in UTC.'}
      - {name: win_probability, data_type: double, description: The probability that was published.}
      - {name: won, data_type: boolean, description: What happened.}
      - {name: brier, data_type: double, description: The squared miss. Its mean is the Brier score.}
