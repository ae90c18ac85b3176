models:
  - name: rpt_supplier_lead_times
    description: >-
      A row for each supplier with a dated receipt in the year up to as_of.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [supplier]}}}]
    columns:
      - {name: supplier, data_type: varchar, description: The supplier. Null for products that name none.}
      - {name: receipts, data_type: integer, description: Deliveries counted. Lines of an order that came on one day are one.}
      - {name: lead_time_days, data_type: double, description: Mean days from order to receipt.}
      - {name: extra_days, data_type: double, description: 'Mean days beyond the products'' lead times, or beyond the due date where there is no order date.'}
      - {name: spread_days, data_type: double, description: The standard deviation of those extra days.}
      - {name: late_days, data_type: double, description: Mean days from due date to receipt.}
      - {name: on_time_share, data_type: double, description: The share received by their due date.}
      - {name: is_used, data_type: boolean, description: 'There are at least 3 receipts, so orders allow for these figures.'}
