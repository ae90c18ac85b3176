models:
  - name: fct_sales
    description: A row for each date, store and SKC in the sales.
    config:
      schema: marts
      contract: {enforced: true}
    data_tests: [{grain: {arguments: {columns: [sale_date, store, skc]}}}]
    columns:
      - {name: sale_date, data_type: date, description: 'The day, or the first day of the week or month for such totals.'}
      - {name: store, data_type: varchar, description: Store code; all where the sales name no store.}
      - {name: skc, data_type: varchar, description: Code of one style in one colour.}
      - {name: units, data_type: double, description: 'Units sold, before returns.'}
      - {name: returned_units, data_type: double, description: Units returned.}
      - {name: revenue, data_type: 'decimal(38,6)', description: Revenue net of returns; null where the sales hold no money.}
      - {name: gross_revenue, data_type: 'decimal(38,6)', description: Revenue before returns.}
      - {name: reversed_units, data_type: double, description: The part of units from orders that were reversed in full.}
      - {name: written_off_units, data_type: double, description: 'Stock written off, which is neither a sale nor a return.'}
