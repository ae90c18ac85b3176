models:
  - name: fct_quote_history
    description: >-
      Every prediction that this warehouse has published for an open quote, a row for each set of
      predictions and quote. It cannot be rebuilt from the data folder, so back it up.
    config:
      schema: marts
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: add_new
      unique_key: forecast_id
      full_refresh: false
      on_schema_change: append_new_columns
      pre_hook: "{{ forget_synthetic(this, ref('raw_settings')) }}"
    data_tests: [{grain: {arguments: {columns: [forecast_id, quote_id]}}}]
    columns:
      - {name: forecast_id, data_type: varchar, description: Names what one build published. An identical rebuild has the same id.}
      - {name: built_at, data_type: timestamp, description: 'When it was first built, in UTC.'}
      - {name: data_folder, data_type: varchar, description: The folder that it was built from.}
      - {name: is_demo, data_type: boolean, description: True if that folder's data was synthetic.}
      - {name: release, data_type: varchar, description: The release of Demandhouse that built it.}
      - {name: settings, data_type: varchar, description: 'Its settings and table options that differ from the defaults, as JSON.'}
      - {name: trial_settings, data_type: varchar, description: 'What --vars changed from the folder''s own settings, as JSON. Null unless it was a trial.'}
      - {name: quote_id, data_type: varchar, description: 'The quote''s id then, or its file and line where it had none.'}
      - {name: quote_key, data_type: varchar, description: What finds the quote in a later export. Null if nothing tells it from another.}
      - {name: quoted_price, data_type: 'decimal(28,6)', description: The price of a unit as offered then.}
      - {name: win_probability, data_type: double, description: The published probability.}
      - {name: recommended_price, data_type: 'decimal(28,6)', description: The price that was recommended.}
