unit_tests:
  - name: a_winter_closure_seen_twice_is_expected_again_and_one_seen_once_is_not
    model: int_yearly_closures
    given:
      - input: ref('int_store_gaps')
        format: csv
        rows: |
          origin,seen_through,store,first_day,last_day,first_missed_day,last_missed_day,days,is_ongoing,is_planned
          2024-10-13,2024-10-13,Beach,2022-11-01,2023-02-28,2022-11-01,2023-02-28,120,false,false
          2024-10-13,2024-10-13,Beach,2023-11-01,2024-02-29,2023-11-01,2024-02-29,121,false,false
          2024-10-13,2024-10-13,Town,2023-11-01,2024-02-29,2023-11-01,2024-02-29,121,false,false
      - {input: ref('fit_holiday_dates'), rows: []}
      - {input: ref('int_planned_closures'), rows: []}
    expect:
      format: csv
      rows: |
        store,first_day,last_day,is_expected
        Beach,2022-11-01,2023-02-28,false
        Beach,2023-11-01,2024-02-29,false
        Beach,2024-11-01,2025-02-28,true
        Beach,2025-11-01,2026-02-28,true
        Beach,2026-11-01,2027-02-28,true
