models:
  - name: my_units
    columns: [{name: units, data_tests: [not_null]}]
