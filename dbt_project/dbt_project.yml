name: demandhouse
version: "0.9.0"
profile: demandhouse

flags:
  send_anonymous_usage_stats: false
  # dbt would note in the home folder when it last gave one.
  hints_enabled: false

# Keep this hook last: it closes the database.
on-run-end: "{{ publish() }}"

# A public table sets its own schema, marts, and its contract. The rest stay out of the warehouse.
# dbt gives Python models no `materialized` from here, so each names its own.
# A stage that `needs` a model does not run while that model has no rows.
models:
  demandhouse:
    +materialized: table
    raw: &working
      +materialized: draft_table
      +database: demandhouse_working
      +schema: raw
    staging: {<<: *working, +schema: staging}
    availability: &stage
      <<: *working
      +schema: intermediate
      +persist_docs: {relation: true, columns: true}
    sales: *stage
    methods: *stage
    series: *stage
    fitting: {<<: *working, +schema: fitting}
    forecasts: *stage
    supply: *stage
    finance: *stage
    holidays: {<<: *stage, +meta: {needs: int_observed_holidays}}
    quotes: {<<: *stage, +meta: {needs: int_quotes}}
    regional: {<<: *stage, +meta: {needs: int_regional}}
    quality: *stage

# Worked examples of the rules. They test the project and not the data, so users' builds skip them.
unit_tests:
  demandhouse:
    +enabled: "{{ (env_var('DEMANDHOUSE_UNIT_TESTS', '') != '') | as_bool }}"
