models:
  - name: fit_holiday_dates
    description: >
      A row a dated calendar entry: a holiday, a shopping festival, a make-up workday or the first
      day of a Chinese year.
    data_tests: [{grain: {arguments: {columns: [kind, holiday, start_date]}}}]
