models:
  - name: rpt_top_subcategories
    description: >-
      The top subcategories by revenue, or by units where there is none. The subcategory unknown
      takes no rank.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [subcategory]}}}]
    columns:
      - {name: rank, data_type: integer, description: 1 is the best seller.}
      - {name: subcategory, data_type: varchar, description: Subcategory code; unknown where no file gives one.}
      - {name: revenue, data_type: 'decimal(38,6)', description: Revenue net of returns; null where the sales hold no money.}
      - {name: units, data_type: double, description: 'Units sold, before returns.'}
      - {name: window_start, data_type: date, description: First day counted.}
      - {name: window_end, data_type: date, description: 'Last day counted, as_of at the latest.'}
