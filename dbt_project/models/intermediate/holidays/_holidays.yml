models:
  - name: int_holiday_years
    description: One row, with the first and last year of the holiday calendar.
    data_tests: [{grain: {arguments: {columns: [first_year]}}}]
  - name: int_holidays
    description: A row an occurrence of a holiday, from the user, their country or a yearly rule.
    data_tests: [{grain: {arguments: {columns: [holiday, start_date]}}}]
  - name: int_holiday_days
    description: A row a day, with its holidays and its distance to Spring Festival.
    data_tests: [{grain: {arguments: {columns: [date_day]}}}]
