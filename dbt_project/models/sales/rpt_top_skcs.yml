models:
  - name: rpt_top_skcs
    description: The top SKCs by revenue, or by units where there is none.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [skc]}}}]
    columns:
      - {name: rank, data_type: integer, description: 1 is the best seller.}
      - {name: skc, data_type: varchar, description: Code of one style in one colour.}
      - {name: subcategory, data_type: varchar, description: Subcategory code; unknown where no file gives one.}
      - {name: name, data_type: varchar, description: Product name.}
      - {name: revenue, data_type: 'decimal(38,6)', description: Revenue net of returns; null where the sales hold no money.}
      - {name: units, data_type: double, description: 'Units sold, before returns.'}
      - {name: window_start, data_type: date, description: First day counted.}
      - {name: window_end, data_type: date, description: 'Last day counted, as_of at the latest.'}
