unit_tests:
  - name: a_pre_order_does_not_end_trading
    model: stg_last_trading_day
    given:
      - input: ref('stg_sales')
        format: sql
        rows: |
          select 'Hill' as store, date '2024-06-01' + day::int as sale_date, 10 as units,
            0 as returned_units, 0 as written_off_units
          from range(40) as days (day) where day < 30 or day = 39
    expect: {rows: [{sale_date: 2024-06-30}]}
