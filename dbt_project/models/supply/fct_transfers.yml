models:
  - name: fct_transfers
    description: >-
      A row for each sender, receiver and SKU: what to send today.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [from_store, to_store, sku, kind]}}}]
    columns:
      - {name: from_store, data_type: varchar, description: The warehouse or store that sends.}
      - {name: to_store, data_type: varchar, description: The store that receives.}
      - {name: sku, data_type: varchar, description: 'The size''s code, or the SKC''s where there are no sizes.'}
      - {name: units, data_type: double, description: Units to send.}
      - {name: kind, data_type: varchar, description: 'top_up from a warehouse, which the plan counts on, or a suggested move between stores, which it doesn''t.'}
      - {name: skc, data_type: varchar, description: The product code.}
      - {name: name, data_type: varchar, description: 'The product''s name.'}
      - {name: size, data_type: varchar, description: Its size.}
      - {name: arrival_date, data_type: date, description: When it would arrive.}
      - {name: as_of, data_type: date, description: The last day that the plan saw.}
