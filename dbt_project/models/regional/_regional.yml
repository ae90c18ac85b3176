models:
  - name: int_regional
    description: A row a region and year, with the demand that models may learn from.
    config: {meta: {grain: [region, year]}}
  - name: fit_regional_forecasts
    description: Every regional model's forecasts, and their combination, at every origin year.
    data_tests: [{grain: {arguments: {columns: [region, origin_year, horizon, model]}}}]
  - name: fit_regional_in_sample
    description: The value that bp_lm gives each year that it was trained on.
    data_tests: [{grain: {arguments: {columns: [region, year]}}}]
  - name: fit_regional_drivers
    description: How much each driver moves the growth that a model gives.
    data_tests: [{grain: {arguments: {columns: [model, driver]}}}]
