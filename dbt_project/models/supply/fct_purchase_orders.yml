models:
  - name: fct_purchase_orders
    description: >-
      A row for each line of a purchase order that is still to come, in whole or part.
    config: {schema: marts, contract: {enforced: true}}
    columns:
      - {name: order_id, data_type: varchar, description: 'The order''s number.'}
      - {name: supplier, data_type: varchar, description: 'Its supplier, or else the product''s.'}
      - {name: store, data_type: varchar, description: 'Where it is to be delivered, if the file says.'}
      - {name: skc, data_type: varchar, description: The product code.}
      - {name: sku, data_type: varchar, description: 'The size''s code, or the SKC''s where there are no sizes.'}
      - {name: order_date, data_type: date, description: When it was placed.}
      - {name: due_date, data_type: date, description: When it is due.}
      - {name: units, data_type: double, description: Units ordered.}
      - {name: received_units, data_type: double, description: Units received so far.}
      - {name: open_units, data_type: double, description: Units still to come.}
      - {name: is_late, data_type: boolean, description: Its due date has passed.}
      - {name: days_late, data_type: integer, description: 'Days since its due date, or 0.'}
      - {name: expected_date, data_type: date, description: When the plan expects it.}
