demandhouse:
  target: local
  outputs:
    local:
      type: duckdb
      path: "{{ env_var('DEMANDHOUSE_WAREHOUSE', '../warehouse.duckdb') }}"
      threads: 2
