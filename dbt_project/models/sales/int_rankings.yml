unit_tests:
  - name: revenue_in_the_window_ranks_and_units_break_a_tie
    model: int_rankings
    given:
      - input: ref('raw_settings')
        rows: [{top_skc_count: 2, top_subcategory_count: 1}]
      - input: ref('int_cutoff_dates')
        rows: [{origin: 2024-06-30, seen_through: 2024-06-30, purpose: live}]
      - input: ref('int_skcs')
        format: csv
        rows: |
          origin,skc,subcategory,is_goods
          2024-06-30,A,hats,true
          2024-06-30,B,hats,true
          2024-06-30,C,belts,true
      - input: ref('fct_sales')
        format: csv
        rows: |
          sale_date,skc,units,revenue
          2024-03-31,C,1,900
          2024-04-01,A,1,50
          2024-06-30,B,2,50
    expect:
      rows:
        - {kind: skc, rank: 1, code: B}
        - {kind: skc, rank: 2, code: A}
        - {kind: subcategory, rank: 1, code: belts}
