models:
  - name: rpt_quote_segments
    description: >-
      A component of the live mixture, as the segment of quotes that most likely belong to it.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [segment]}}}]
    columns:
      - {name: segment, data_type: bigint, description: 'From 1, by win rate and then by size.'}
      - {name: description, data_type: varchar, description: 'Up to three traits that are commoner here than overall, each with its share here.'}
      - {name: quotes, data_type: bigint, description: The quotes in the segment.}
      - {name: open_quotes, data_type: bigint, description: Those still open.}
      - {name: accounts, data_type: bigint, description: Their distinct accounts.}
      - {name: win_rate, data_type: double, description: The share of its closed quotes that were won.}
      - {name: median_price, data_type: 'decimal(28,6)', description: The median quoted price.}
      - {name: median_discount, data_type: double, description: The median share off the list price.}
      - {name: component, data_type: integer, description: The component's number inside the fitted mixture.}
