unit_tests:
  - name: a_winter_closure_seen_twice_is_expected_again_and_one_seen_once_is_a_missing_export
    model: int_store_closures
    given:
      - input: ref('raw_settings')
        rows: [{missing_export_days: 14}]
      - input: ref('int_cutoffs')
        rows: [{origin: 2024-10-13, seen_through: 2024-10-13, reach_day: 2025-01-19}]
      - input: ref('int_stores')
        rows: [{origin: 2024-10-13, store: Beach}, {origin: 2024-10-13, store: Town}]
      - input: ref('int_store_silences')
        format: csv
        rows: |
          store,first_day,last_day,first_missed_day,last_missed_day,known_on
          Beach,2022-11-01,2023-02-28,2022-11-01,2023-02-28,2022-11-01
          Beach,2023-11-01,2024-02-29,2023-11-01,2024-02-29,2023-11-01
          Town,2023-11-01,2024-02-29,2023-11-01,2024-02-29,2023-11-01
      - {input: ref('fit_holiday_dates'), rows: []}
      - {input: ref('int_store_skcs'), rows: []}
      - {input: ref('int_lost_sales'), rows: []}
      - {input: ref('int_uncoded_days'), rows: []}
      - {input: ref('int_planned_closures'), rows: []}
    expect:
      format: csv
      rows: |
        store,first_day,last_day,reason
        Beach,2022-11-01,2023-02-28,closed
        Beach,2023-11-01,2024-02-29,closed
        Beach,2024-11-01,2025-01-19,closed
        Town,2023-11-01,2024-02-29,export missing
