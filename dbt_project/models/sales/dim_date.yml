models:
  - name: dim_date
    description: A row for each day, from the start of the sales to beyond the forecasts.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [date_day]}}}]
    columns:
      - {name: date_day, data_type: date, description: The day.}
      - {name: week_start, data_type: date, description: First day of the week.}
      - {name: month_start, data_type: date, description: First day of the month.}
      - {name: iso_weekday, data_type: integer, description: 1 is Monday and 7 is Sunday.}
      - {name: is_covered, data_type: boolean, description: The day lies within the span of the sales.}
      - {name: is_missing_export, data_type: boolean, description: 'No store has sales, and an export is taken to be missing.'}
      - {name: is_closed, data_type: boolean, description: 'No store has sales, and no export is taken to be missing.'}
      - {name: is_holiday, data_type: boolean, description: A holiday or shopping festival.}
      - {name: holiday_names, data_type: varchar, description: 'The day''s holidays, separated by commas.'}
      - {name: is_shopping_festival, data_type: boolean, description: A shopping festival such as 11.11.}
      - {name: is_makeup_workday, data_type: boolean, description: A weekend day worked in exchange for a holiday.}
      - {name: days_to_spring_festival, data_type: integer, description: 'Days to the nearest Spring Festival, negative after it; null where it is not kept.'}
