models:
  - name: fct_early
    description: Built before fitting.
    columns:
      - {name: units, data_type: bigint}
      - {name: time_zone, data_type: varchar}
  - name: fct_late
    description: Built after fitting. Its test fails for 13 units.
    columns:
      - {name: units, data_type: double, data_tests: [not_null]}
