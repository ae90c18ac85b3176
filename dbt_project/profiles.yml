demandhouse:
  target: local
  outputs:
    local:
      type: duckdb
      # Only the file's name, which names the database. The plugin points dbt at a working copy.
      # The command gives the name alone, so that dbt's parse holds wherever the file is.
      path: >-
        {{ (env_var('DEMANDHOUSE_FILE_NAME', '') or env_var('DEMANDHOUSE_WAREHOUSE', '')
        or 'warehouse.duckdb').replace('\\', '/').split('/')[-1] }}
      threads: 4
      plugins:
        - {module: demandhouse.warehouse.plugin, alias: demandhouse}
      settings:
        TimeZone: UTC
