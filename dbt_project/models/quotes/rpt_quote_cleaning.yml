models:
  - name: rpt_quote_cleaning
    description: A cleaning rule that applied to the quotes.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [rule]}}}]
    columns:
      - {name: rule, data_type: varchar, description: 'What was found, such as negative_quoted_units.'}
      - {name: quotes, data_type: bigint, description: How many quotes it was found in.}
      - {name: action, data_type: varchar, description: What was done about it.}
