models:
  - name: fct_stockouts
    description: A row for each place, SKC and unbroken run of days out of stock, up to as_of.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [store, skc, start_date]}}}]
    columns:
      - {name: store, data_type: varchar, description: "The store, or 'all' where stock is counted in total."}
      - {name: skc, data_type: varchar, description: The product code.}
      - {name: start_date, data_type: date, description: The first day with no sign of stock.}
      - {name: end_date, data_type: date, description: 'The last such day, or as_of if it is still out.'}

unit_tests:
  - name: intervals_that_touch_are_one_run_which_stops_at_as_of
    model: fct_stockouts
    given:
      - input: ref('int_coverage')
        rows: [{as_of: 2024-06-30}]
      - input: ref('dim_skc')
        rows: [{skc: A, first_row_date: 2024-01-01}]
      - input: ref('int_stockouts')
        rows:
          - {place: Hill, skc: A, first_day: 2024-06-02, last_day: 2024-06-02, known_on: 2024-06-02}
          - {place: Hill, skc: A, first_day: 2024-06-03, last_day: 2024-06-09, known_on: 2024-06-02}
          - {place: Hill, skc: A, first_day: 2024-06-20, last_day: 9000-01-01, known_on: 2024-06-23}
    expect:
      rows:
        - {start_date: 2024-06-02, end_date: 2024-06-09}
        - {start_date: 2024-06-20, end_date: 2024-06-30}
