models:
  - name: int_regional
    description: A row a region and year, with the demand that models may learn from.
    data_tests: [{grain: {arguments: {columns: [region, year]}}}]
