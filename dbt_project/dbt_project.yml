name: demandhouse
version: "0.4.0"
profile: demandhouse

flags:
  send_anonymous_usage_stats: false

# Keep this hook last: it closes the database.
on-run-end: "{{ publish() }}"

# A public table sets its own schema, marts, and its contract.
models:
  demandhouse:
    +materialized: table
    raw: {+schema: raw}
    staging: {+schema: staging}
    sales: &stage
      +schema: intermediate
      +persist_docs: {relation: true, columns: true}
    series: {+schema: intermediate}
    fitting: {+schema: fitting}
    forecasts: *stage
    supply: *stage
    finance: *stage
    holidays: *stage
    quotes: *stage
    regional: *stage
    quality: *stage

# Worked examples of the rules. They test the project and not the data, so users' builds skip them.
unit_tests:
  demandhouse:
    +enabled: "{{ (env_var('DEMANDHOUSE_UNIT_TESTS', '') != '') | as_bool }}"
