models:
  - name: fct_forecast_region_weekly
    description: Expected demand for each region, subcategory and week.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [region, subcategory, week_start]}}}]
    columns:
      - {name: region, data_type: varchar, description: Region from the store file; unknown where it gives none.}
      - {name: subcategory, data_type: varchar, description: Subcategory code; unknown where no file gives one.}
      - {name: week_start, data_type: date, description: First day of the week.}
      - {name: horizon, data_type: integer, description: Periods ahead. 1 is the first period not complete at the origin.}
      - {name: units, data_type: double, description: Expected demand for the whole period. Adds up across series.}
      - {name: new_skc_units, data_type: double, description: The part of units expected from SKCs that are in no file yet.}
      - {name: as_of, data_type: date, description: Last day of sales that the forecast saw.}
      - {name: model_units, data_type: double, description: units before adjustments.}
