models:
  - name: stg_last_trading_day
    description: One row, with the last day of ordinary trading, the end of its period, and as_of.

unit_tests:
  - name: a_pre_order_does_not_end_trading
    model: stg_last_trading_day
    given:
      - {input: ref('raw_settings'), format: sql, rows: "select null::date as as_of"}
      - {input: ref('stg_grains'), rows: []}
      - {input: ref('stg_overlaps'), rows: []}
      - input: ref('stg_sales_lines')
        format: sql
        rows: |
          select 1 as source_id, 'Hill' as store, date '2024-06-01' + day::int as sale_date,
            10 as quantity, 0 as units_back, null as skipped, null as fault, null as file_fault
          from range(40) as days (day) where day < 30 or day = 39
    expect: {rows: [{sale_date: 2024-06-30}]}
