models:
  - name: rpt_quote_diagnostics
    description: Something to know before trusting the quote predictions or prices.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [diagnostic, feature]}}}]
    columns:
      - {name: diagnostic, data_type: varchar, description: 'A code, such as discount_jump or few_quotes.'}
      - {name: feature, data_type: varchar, description: 'The feature concerned, if there is one.'}
      - {name: quotes, data_type: bigint, description: How many quotes it concerns.}
      - {name: message, data_type: varchar, description: What was found and what follows from it.}
