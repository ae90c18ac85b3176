models:
  - name: int_regional
    description: A row for each region and year, with the demand that models may learn from.
    config: {meta: {grain: [region, year]}}
