models:
  - name: fct_promotions
    description: A row for each promotion in the data folder, past or planned.
    config: {schema: marts, contract: {enforced: true}}
    columns:
      - {name: promotion_id, data_type: varchar, description: A digest of the promotion's row.}
      - {name: start_date, data_type: date, description: Its first day.}
      - {name: end_date, data_type: date, description: Its last day.}
      - {name: discount, data_type: double, description: 'The share off, as listed.'}
      - {name: kind, data_type: varchar, description: Its kind.}
      - {name: skc, data_type: varchar, description: 'Its SKC, if it names one.'}
      - {name: subcategory, data_type: varchar, description: 'Its subcategory, if it names one.'}
      - {name: store, data_type: varchar, description: 'Its store, if it names one.'}
