unit_tests:
  - name: the_product_file_s_terms_win_unless_they_are_impossible_and_receipts_correct_them
    model: int_order_terms
    given:
      - input: ref('raw_settings')
        rows: [{lead_time_days: 14}]
      - input: ref('dim_skc')
        rows: [{skc: A}, {skc: B}, {skc: D}]
      - input: ref('stg_products')
        rows:
          - {skc: A, lead_time_days: 0, pack_size: 12}
          - {skc: B, lead_time_days: -3, pack_size: 0}
          - {skc: D, lead_time_days: 30, supplier: Slow}
      - input: ref('int_stock_counts')
        format: sql
        rows: select 'C' as skc, true as is_unsized
      - input: ref('rpt_supplier_lead_times')
        rows: [{supplier: Slow, extra_days: 4.8, is_used: true}]
      - {input: ref('stg_skus'), rows: []}
      - {input: ref('int_size_sales'), rows: []}
    expect:
      rows:
        - {skc: A, lead_time_days: 0, pack_size: 12}
        - {skc: B, lead_time_days: 14, pack_size: null}
        - {skc: C, lead_time_days: 14, pack_size: null}
        - {skc: D, lead_time_days: 35, pack_size: null}
