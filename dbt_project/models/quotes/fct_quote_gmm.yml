models:
  - name: fct_quote_gmm
    description: >-
      A quote, with its place in the Gaussian mixture that rpt_quote_grid chose. It is empty where
      no mixture could be fitted.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [quote_id]}}}]
    columns:
      - {name: quote_id, data_type: varchar, description: 'The quote''s id, or its file and line where it has none.'}
      - {name: component, data_type: integer, description: 'The likeliest component given its features, as in rpt_quote_segments.'}
      - {name: membership, data_type: double, description: The probability that it belongs to that component.}
      - {name: win_probability, data_type: double, description: 'The mixture''s probability before calibration. Null for a closed quote, which it may have learned from.'}
