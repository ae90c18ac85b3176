models:
  - name: fct_adjustment_history
    description: >-
      Every adjustment that a published forecast has held, a row for each forecast, adjustment and period.
      It cannot be rebuilt from the data folder, so back it up.
    config:
      schema: marts
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: add_new
      unique_key: forecast_id, adjustment_id
      full_refresh: false
      on_schema_change: append_new_columns
      pre_hook: "{{ forget_synthetic(this, ref('raw_settings')) }}"
    data_tests: [{grain: {arguments: {columns: [forecast_id, adjustment_id, first_day]}}}]
    columns:
      - {name: forecast_id, data_type: varchar, description: 'The forecast that held it, as in fct_forecast_archive.'}
      - {name: as_of, data_type: date, description: The last day that the forecast saw.}
      - {name: built_at, data_type: timestamp, description: 'When it was first built, in UTC.'}
      - {name: data_folder, data_type: varchar, description: The folder that it was built from.}
      - {name: is_demo, data_type: boolean, description: 'True if that folder''s data was synthetic.'}
      - {name: adjustment_id, data_type: varchar, description: A digest of what the adjustment says. One that is edited gets a new id.}
      - {name: start_date, data_type: date, description: The first day of its span.}
      - {name: end_date, data_type: date, description: The last day of its span.}
      - {name: action, data_type: varchar, description: 'set, add, multiply or ignore.'}
      - {name: value, data_type: double, description: 'The span''s total, or the factor.'}
      - {name: skc, data_type: varchar, description: 'The SKC that it is for, if any.'}
      - {name: sku, data_type: varchar, description: 'The size that it is for, if any.'}
      - {name: subcategory, data_type: varchar, description: 'The subcategory that it is for, if any.'}
      - {name: store, data_type: varchar, description: 'The store that it is for, if any.'}
      - {name: reason, data_type: varchar, description: Why it was made.}
      - {name: author, data_type: varchar, description: Who made it.}
      - {name: first_day, data_type: date, description: 'The first day of this part of its span: a week, or a month where sales are monthly.'}
      - {name: last_day, data_type: date, description: The last day of that part.}
      - {name: model_units, data_type: double, description: 'The model''s forecast for its stores and products on those days.'}
      - {name: units, data_type: double, description: That forecast with this adjustment alone.}
