models:
  - name: fct_adjustments
    description: >-
      A row for each adjustment in the data folder, with what it does in this build.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [adjustment_id]}}}]
    columns:
      - {name: adjustment_id, data_type: varchar, description: A digest of what the adjustment says. One that is edited gets a new id.}
      - {name: start_date, data_type: date, description: The first day of its span.}
      - {name: end_date, data_type: date, description: The last day of its span.}
      - {name: action, data_type: varchar, description: 'set, add, multiply or ignore.'}
      - {name: value, data_type: double, description: 'The span''s total, or the factor.'}
      - {name: skc, data_type: varchar, description: 'The SKC that it is for, if any.'}
      - {name: sku, data_type: varchar, description: 'The size that it is for, if any.'}
      - {name: subcategory, data_type: varchar, description: 'The subcategory that it is for, if any.'}
      - {name: store, data_type: varchar, description: 'The store that it is for, if any.'}
      - {name: reason, data_type: varchar, description: Why it was made.}
      - {name: author, data_type: varchar, description: Who made it.}
      - {name: status, data_type: varchar, description: 'applied, past, unmatched, beyond_horizon, outside_sales, overruled or nothing_to_multiply.'}
      - {name: model_units, data_type: double, description: 'The model''s forecast for what is to come of its span.'}
      - {name: units, data_type: double, description: That forecast with this adjustment alone.}
      - {name: written_in, data_type: varchar, description: Its file and line.}
