models:
  - name: rpt_kept_forecasts
    description: >-
      A row for each sales forecast that this warehouse has published, with what made it and whether
      it stands.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [forecast_id]}}}]
    columns:
      - {name: forecast_id, data_type: varchar, description: Names what one build published. An identical rebuild has the same id.}
      - {name: as_of, data_type: date, description: The last day that the forecast saw.}
      - {name: built_at, data_type: timestamp, description: 'When it was first built, in UTC. Null if release 0.1.0 built it.'}
      - {name: data_folder, data_type: varchar, description: The folder that it was built from.}
      - {name: release, data_type: varchar, description: The release of Demandhouse that built it.}
      - {name: settings, data_type: varchar, description: 'Its settings and table options that differ from the defaults, as JSON. Null if release 0.1.0 built it.'}
      - {name: trial_settings, data_type: varchar, description: 'What --vars changed from the folder''s own settings, as JSON. Null unless it was a trial.'}
      - {name: is_backtest, data_type: boolean, description: True if as_of was before the last sales. A backtest is not scored.}
      - {name: row_count, data_type: bigint, description: Its rows in fct_forecast_archive.}
      - {name: is_in_history, data_type: boolean, description: True if it stands for its as_of in fct_forecast_history.}
      - {name: is_current, data_type: boolean, description: True if it is the one in the forecast tables now.}
