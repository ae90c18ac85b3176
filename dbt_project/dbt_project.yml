name: demandhouse
version: "0.1.0"
profile: demandhouse

flags:
  send_anonymous_usage_stats: false

# Keep this hook last: it closes the database.
on-run-end: "{{ publish() }}"

models:
  demandhouse:
    +materialized: table
    raw:
      +schema: raw
    staging:
      +schema: staging
    intermediate:
      +schema: intermediate
    fitting:
      +schema: fitting
    marts:
      +schema: marts
      +contract: {enforced: true}
      +persist_docs: {relation: true, columns: true}
