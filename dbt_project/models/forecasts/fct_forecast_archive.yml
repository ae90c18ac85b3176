models:
  - name: fct_forecast_archive
    description: >-
      Every sales forecast that this warehouse has published, displaced ones and trials included, a
      row for each forecast, level, series and period. It cannot be rebuilt from the data folder, so
      back it up.
    config:
      schema: marts
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: add_new
      unique_key: forecast_id
      full_refresh: false
      on_schema_change: append_new_columns
      pre_hook: "{{ forget_synthetic(this, ref('raw_settings')) }}"
    data_tests: [{grain: {arguments: {columns: [forecast_id, level, series, period_start]}}}]
    columns:
      - {name: forecast_id, data_type: varchar, description: Names what one build published. An identical rebuild has the same id.}
      - {name: level, data_type: varchar, description: 'What a series is, and how long a period is, such as skc_weekly.'}
      - {name: as_of, data_type: date, description: The last day that the forecast saw.}
      - {name: series, data_type: varchar, description: 'The SKC, the subcategory, or store|SKC.'}
      - {name: store, data_type: varchar, description: 'The store, at store levels.'}
      - {name: skc, data_type: varchar, description: 'The SKC, at SKC levels.'}
      - {name: subcategory, data_type: varchar, description: The subcategory as it was on as_of.}
      - {name: grain, data_type: varchar, description: 'The length of the period: day, week or month.'}
      - {name: period_start, data_type: date, description: The first day of the period.}
      - {name: horizon, data_type: integer, description: The lead time in periods. 1 is the first period not complete on as_of.}
      - {name: units, data_type: double, description: Expected demand for the whole period.}
      - {name: p10, data_type: double, description: Demand was expected to fall below this one time in ten.}
      - {name: p50, data_type: double, description: Demand was as likely to fall below this as above.}
      - {name: p90, data_type: double, description: Demand was expected to exceed this one time in ten.}
      - {name: sold_units, data_type: double, description: The part of units that had already sold on as_of.}
      - {name: is_backtest, data_type: boolean, description: True if as_of was before the last sales. A backtest is not scored.}
      - {name: built_at, data_type: timestamp, description: 'When it was first built, in UTC. Null if release 0.1.0 built it.'}
      - {name: data_folder, data_type: varchar, description: The folder that it was built from.}
      - {name: is_demo, data_type: boolean, description: True if that folder's data was synthetic.}
      - {name: release, data_type: varchar, description: The release of Demandhouse that built it.}
      - {name: settings, data_type: varchar, description: 'Its settings and table options that differ from the defaults, as JSON. Null if release 0.1.0 built it.'}
      - {name: trial_settings, data_type: varchar, description: 'What --vars changed from the folder''s own settings, as JSON. Null unless it was a trial.'}
      - {name: model_units, data_type: double, description: 'units before adjustments. Null before release 0.4.0, which had none.'}
      - {name: calendar_effect, data_type: double, description: The part of model_units that was put down to season and holidays.}
      - {name: campaign_effect, data_type: double, description: 'The part that was put down to promotions, prices and events.'}
      - {name: reason, data_type: varchar, description: The reasons of the adjustments that changed it.}
      - {name: author, data_type: varchar, description: Their authors.}
