models:
  - name: rpt_gm11_diagnostics
    description: GM(1,1) for each monthly origin and subcategory, with its checks.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [origin, subcategory]}}}]
    columns:
      - {name: origin, data_type: date, description: Last day that the model saw.}
      - {name: subcategory, data_type: varchar, description: Subcategory code; unknown where no file gives one.}
      - {name: months, data_type: integer, description: Months fitted; null where there were fewer than four in a row.}
      - {name: passes_ratio_test, data_type: boolean, description: The level ratios passed without a shift.}
      - {name: shift, data_type: double, description: Units added to every month before fitting.}
      - {name: a, data_type: double, description: Development coefficient; negative for growth.}
      - {name: b, data_type: double, description: Grey input.}
      - {name: max_relative_residual, data_type: double, description: Largest fitting error over its actual; null where a zero was missed.}
      - {name: residual_grade, data_type: varchar, description: 'high below 0.1, general below 0.2, else failed.'}
      - {name: max_ratio_deviation, data_type: double, description: Largest level-ratio deviation.}
      - {name: deviation_grade, data_type: varchar, description: 'high below 0.1, general below 0.2, else failed.'}
      - {name: fallback, data_type: varchar, description: 'Why the three-month average stood in; null where GM(1,1) was used.'}
