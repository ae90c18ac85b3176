unit_tests:
  - name: a_weekend_shop_is_silent_only_when_it_misses_a_weekend
    description: It sells every weekend from 6 January, except 2 and 3 March.
    model: int_store_silences
    given:
      - input: ref('int_store_days')
        format: sql
        rows: |
          select 'Stall' as store, date '2024-01-06' + day::int as sale_date, sale_date as sale_end,
            isodow(sale_date) as weekday, (weekday > 5 and day not in (56, 57))::int as lines,
            30 * lines as units
          from range(72) as days (day)
    expect:
      rows:
        - {first_day: 2024-02-26, last_day: 2024-03-08, first_missed_day: 2024-03-02, known_on: 2024-03-02}
