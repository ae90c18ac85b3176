unit_tests:
  - name: the_product_file_s_terms_win_unless_they_are_impossible
    model: int_order_terms
    given:
      - input: ref('raw_settings')
        rows: [{lead_time_days: 14}]
      - input: ref('dim_skc')
        rows:
          - {skc: A, lead_time_days: 0, pack_size: 12}
          - {skc: B, lead_time_days: -3, pack_size: 0}
      - input: ref('stg_inventory')
        rows: [{skc: C}]
    expect:
      rows:
        - {skc: A, lead_time_days: 0, pack_size: 12}
        - {skc: B, lead_time_days: 14, pack_size: 1}
        - {skc: C, lead_time_days: 14, pack_size: 1}
