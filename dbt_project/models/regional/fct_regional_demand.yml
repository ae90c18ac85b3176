models:
  - name: fct_regional_demand
    description: A row for each region and year in the regional files, with the demand that models saw.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [region, year]}}}]
    columns:
      - {name: region, data_type: varchar, description: 'The region, or all.'}
      - {name: year, data_type: integer, description: The year.}
      - {name: demand, data_type: double, description: 'The reported figure. Null if it is blank, 0 or after as_of.'}
      - {name: measure, data_type: varchar, description: 'The header of the demand column, which says what is forecast and often its unit.'}
