unit_tests:
  - name: every_reason_for_not_being_on_sale
    description: A is out of stock across a closure, B has been out since February, and N is new.
    model: int_availability
    given:
      - input: ref('int_coverage')
        rows: [{first_day: 2024-01-01}]
      - input: ref('int_stores')
        rows:
          - {origin: 2024-06-30, seen_through: 2024-06-30, store: Hill, pattern: "[0, 0.1, 0.2, 0.3, 0.4, 0.6, 0.9]"}
      - input: ref('int_store_skcs')
        rows:
          - {origin: 2024-06-30, store: Hill, skc: A, start_date: 2024-01-01}
          - {origin: 2024-06-30, store: Hill, skc: B, start_date: 2024-01-01}
          - {origin: 2024-06-30, store: Hill, skc: N, start_date: 2024-07-06, starts_with_store: false}
      - input: ref('int_store_closures')
        rows: [{origin: 2024-06-30, store: Hill, first_day: 2024-06-12, last_day: 2024-06-14, reason: closed}]
      - {input: ref('stg_unknown_periods'), rows: []}
      - input: ref('int_availability_reasons')
        rows: [{reason: closed}, {reason: out of stock}, {reason: retired}, {reason: not launched}]
      - input: ref('int_lost_sales')
        format: csv
        rows: |
          store,skc,first_day,last_day,known_on,out_since,units_a_day,units_while_out
          Hill,A,2024-06-10,2024-06-16,2024-06-16,2024-06-10,10,0
          Hill,B,2024-02-01,9000-01-01,2024-02-04,2024-02-01,10,0
    expect:
      format: csv
      rows: |
        skc,first_day,last_day,reason,lost_a_week
        A,2024-06-10,2024-06-11,out of stock,70
        ,2024-06-12,2024-06-14,closed,
        A,2024-06-15,2024-06-16,out of stock,70
        B,2024-02-01,2024-06-30,retired,
        N,2024-01-01,2024-07-05,not launched,
