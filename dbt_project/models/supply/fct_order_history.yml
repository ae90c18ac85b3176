models:
  - name: fct_order_history
    description: >-
      Every purchase and transfer that this warehouse has recommended, a row for each set of them and
      line. It cannot be rebuilt from the data folder, so back it up.
    config:
      schema: marts
      contract: {enforced: true}
      materialized: incremental
      incremental_strategy: add_new
      unique_key: forecast_id
      full_refresh: false
      on_schema_change: append_new_columns
      pre_hook: "{{ forget_synthetic(this, ref('raw_settings')) }}"
    data_tests: [{grain: {arguments: {columns: [forecast_id, kind, from_store, store, sku]}}}]
    columns:
      - {name: forecast_id, data_type: varchar, description: Names what one build published. An identical rebuild has the same id.}
      - {name: built_at, data_type: timestamp, description: 'When it was first built, in UTC.'}
      - {name: data_folder, data_type: varchar, description: The folder that it was built from.}
      - {name: is_demo, data_type: boolean, description: True if that folder's data was synthetic.}
      - {name: release, data_type: varchar, description: The release of Demandhouse that built it.}
      - {name: settings, data_type: varchar, description: 'Its settings and table options that differ from the defaults, as JSON.'}
      - {name: trial_settings, data_type: varchar, description: 'What --vars changed from the folder''s own settings, as JSON. Null unless it was a trial.'}
      - {name: as_of, data_type: date, description: The last day that the plan saw.}
      - {name: is_backtest, data_type: boolean, description: True if as_of was before the last sales.}
      - {name: kind, data_type: varchar, description: 'purchase, top_up or move.'}
      - {name: store, data_type: varchar, description: The store or warehouse that receives.}
      - {name: skc, data_type: varchar, description: The product code.}
      - {name: sku, data_type: varchar, description: 'The size''s code, or the SKC''s where there are no sizes.'}
      - {name: supplier, data_type: varchar, description: The supplier of a purchase.}
      - {name: units, data_type: double, description: Units recommended.}
      - {name: cost, data_type: 'decimal(38, 6)', description: 'A purchase''s cost.'}
      - {name: arrival_date, data_type: date, description: When it would have arrived.}
      - {name: from_store, data_type: varchar, description: The sender of a top-up or move.}
