models:
  - name: fct_forecast_history
    description: >-
      The forecast that stands for each as_of, a row for each level, as_of, series and period. Those
      that it displaced are in fct_forecast_archive. It cannot be rebuilt from the data folder, so
      back it up.
    config:
      schema: marts
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: add_new
      unique_key: as_of
      full_refresh: false
      on_schema_change: append_new_columns
      pre_hook:
        - "{{ forget_synthetic(this, ref('raw_settings')) }}"
        - >-
          {{ forget_replaced_forecasts(
            this, ref('int_build_forecast'), ref('fct_forecast_archive'), ref('raw_settings')
          ) }}
    data_tests: [{grain: {arguments: {columns: [level, as_of, series, period_start]}}}]
    columns:
      - {name: level, data_type: varchar, description: 'What a series is, and how long a period is, such as skc_weekly.'}
      - {name: as_of, data_type: date, description: The last day that the forecast saw.}
      - {name: series, data_type: varchar, description: 'The SKC, the subcategory, or store|SKC.'}
      - {name: store, data_type: varchar, description: 'The store, at store levels.'}
      - {name: skc, data_type: varchar, description: 'The SKC, at SKC levels.'}
      - {name: subcategory, data_type: varchar, description: The subcategory as it was on as_of.}
      - {name: grain, data_type: varchar, description: 'The length of the period: day, week or month.', data_tests: [not_null]}
      - {name: period_start, data_type: date, description: The first day of the period.}
      - {name: horizon, data_type: integer, description: The lead time in periods. 1 is the first period not complete on as_of.}
      - {name: units, data_type: double, description: Expected demand for the whole period.}
      - {name: p10, data_type: double, description: Demand was expected to fall below this one time in ten.}
      - {name: p50, data_type: double, description: Demand was as likely to fall below this as above.}
      - {name: p90, data_type: double, description: Demand was expected to exceed this one time in ten.}
      - {name: sold_units, data_type: double, description: The part of units that had already sold on as_of.}
      - {name: data_folder, data_type: varchar, description: The folder that the forecast was built from.}
      - {name: is_demo, data_type: boolean, description: True if that folder's data was synthetic.}
      - {name: forecast_id, data_type: varchar, description: Names what one build published. An identical rebuild has the same id.}
      - {name: is_backtest, data_type: boolean, description: True if as_of was before the last sales. A backtest is not scored.}
      - {name: trial_settings, data_type: varchar, description: 'What --vars changed from the folder''s own settings, as JSON. Null unless it was a trial.'}
      - {name: model_units, data_type: double, description: 'units before adjustments. Null before release 0.4.0, which had none.'}
      - {name: calendar_effect, data_type: double, description: The part of model_units that was put down to season and holidays.}
      - {name: campaign_effect, data_type: double, description: 'The part that was put down to promotions, prices and events.'}
      - {name: reason, data_type: varchar, description: The reasons of the adjustments that changed it.}
      - {name: author, data_type: varchar, description: Their authors.}
