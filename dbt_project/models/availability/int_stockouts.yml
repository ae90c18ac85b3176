unit_tests:
  - name: a_count_of_zero_reaches_back_to_the_last_sale_and_on_to_the_next
    model: int_stockouts
    given:
      - input: ref('int_coverage')
        rows: [{sales_grain: day}]
      - input: ref('int_stock_grain')
        rows: [{by_store_from: 1900-01-01}]
      - input: ref('stg_sales')
        rows:
          - {store: Hill, skc: A, sale_date: 2024-05-20, units: 2}
          - {store: Hill, skc: A, sale_date: 2024-06-04, units: 3}
          - {store: Hill, skc: A, sale_date: 2024-06-12, units: 1}
          - {store: Hill, skc: B, sale_date: 2024-06-01, units: 1}
          - {store: Hill, skc: B, sale_date: 2024-06-06, units: 2}
      - input: ref('stg_inventory')
        rows: [{store: Hill, skc: A, stock_date: 2024-06-09, grain: day, in_stock: false}]
      - input: ref('int_omitted_counts')
        rows: [{place: Hill, skc: B, counted_on: 2024-06-09}]
    expect:
      rows:
        - {skc: A, first_day: 2024-06-05, last_day: 2024-06-11, known_on: 2024-06-09}
        - {skc: B, first_day: 2024-06-07, last_day: 9000-01-01, known_on: 2024-06-09}
