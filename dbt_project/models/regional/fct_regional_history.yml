models:
  - name: fct_regional_history
    description: >-
      Every regional forecast that this warehouse has published, a row for each forecast, region and
      year. It cannot be rebuilt from the data folder, so back it up.
    config:
      schema: marts
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: add_new
      unique_key: forecast_id
      full_refresh: false
      on_schema_change: append_new_columns
      pre_hook: "{{ forget_synthetic(this, ref('raw_settings')) }}"
    data_tests: [{grain: {arguments: {columns: [forecast_id, region, year]}}}]
    columns:
      - {name: forecast_id, data_type: varchar, description: Names what one build published. An identical rebuild has the same id.}
      - {name: built_at, data_type: timestamp, description: 'When it was first built, in UTC.'}
      - {name: data_folder, data_type: varchar, description: The folder that it was built from.}
      - {name: is_demo, data_type: boolean, description: True if that folder's data was synthetic.}
      - {name: release, data_type: varchar, description: The release of Demandhouse that built it.}
      - {name: settings, data_type: varchar, description: 'Its settings and table options that differ from the defaults, as JSON.'}
      - {name: trial_settings, data_type: varchar, description: 'What --vars changed from the folder''s own settings, as JSON. Null unless it was a trial.'}
      - {name: region, data_type: varchar, description: 'The region, or all.'}
      - {name: origin_year, data_type: integer, description: The last year of demand that the forecast saw.}
      - {name: year, data_type: integer, description: The year forecast.}
      - {name: horizon, data_type: integer, description: Years after the origin.}
      - {name: demand, data_type: double, description: 'The published forecast, in the unit of the file.'}
      - {name: p10, data_type: double, description: The published 10% quantile.}
      - {name: p90, data_type: double, description: The published 90% quantile.}
      - {name: is_backtest, data_type: boolean, description: True if as_of hid a year that was already reported. A backtest is not scored.}
