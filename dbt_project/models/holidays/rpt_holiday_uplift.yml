models:
  - name: rpt_holiday_uplift
    description: A row for each past holiday, comparing all goods sold with ordinary days around it.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [holiday, holiday_start]}}}]
    columns:
      - {name: holiday, data_type: varchar, description: The holiday's name.}
      - {name: holiday_start, data_type: date, description: Its first day.}
      - {name: holiday_end, data_type: date, description: Its last day.}
      - {name: length_days, data_type: integer, description: Days in the holiday.}
      - {name: units, data_type: double, description: Units sold in the holiday.}
      - {name: ordinary_units, data_type: double, description: What the same weekdays sold on ordinary days within four weeks of it.}
      - {name: uplift, data_type: double, description: 'Units over ordinary units, less 1.'}
