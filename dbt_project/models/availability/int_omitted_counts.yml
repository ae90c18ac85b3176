unit_tests:
  - name: an_skc_left_out_of_a_count_is_sold_out_unless_the_store_lists_zeros
    model: int_omitted_counts
    given:
      - input: ref('int_coverage')
        rows: [{sales_grain: day, as_of: 2024-06-09}]
      - input: ref('int_stock_grain')
        rows: [{by_store_from: 1900-01-01}]
      - input: ref('stg_sales')
        rows:
          - {store: Hill, skc: B, sale_date: 2024-06-04, units: 1}
          - {store: Quay, skc: B, sale_date: 2024-06-04, units: 1}
      - input: ref('stg_inventory')
        rows:
          - {store: Hill, skc: A, stock_date: 2024-06-09, grain: day, on_hand: 5}
          - {store: Quay, skc: A, stock_date: 2024-06-09, grain: day, on_hand: 0}
      - {input: ref('stg_stock_lines'), rows: []}
      - {input: ref('stg_products'), rows: []}
    expect: {rows: [{place: Hill, skc: B, counted_on: 2024-06-09}]}
