models:
  - name: fct_early
    description: Built before fitting.
    config: {schema: marts, contract: {enforced: true}}
    columns:
      - {name: units, data_type: bigint}
      - {name: time_zone, data_type: varchar}
  - name: fct_late
    description: Built after fitting. Its test fails for 13 units.
    config: {schema: marts, contract: {enforced: true}}
    columns:
      - {name: units, data_type: double, data_tests: [not_null]}
