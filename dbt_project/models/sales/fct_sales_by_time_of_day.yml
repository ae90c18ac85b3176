models:
  - name: fct_sales_by_time_of_day
    description: Sales by part of the day. Empty unless the sales have timestamps.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [sale_date, day_part, store, skc]}}}]
    columns:
      - {name: sale_date, data_type: date, description: The day.}
      - {name: day_part, data_type: varchar, description: 'morning from 5:00, afternoon from 12:00, evening from 18:00, night from 22:00.'}
      - {name: store, data_type: varchar, description: 'Store code, or all.'}
      - {name: skc, data_type: varchar, description: Code of one style in one colour.}
      - {name: units, data_type: double, description: 'Units sold, before returns.'}
      - {name: revenue, data_type: 'decimal(38,6)', description: 'Revenue, net of returns.'}
