models:
  - name: rpt_daily_features
    description: >-
      How each feature was prepared for the live forecast by cnn. No rows where history was too
      short to train.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [level, feature]}}}]
    columns:
      - {name: level, data_type: varchar, description: skc_daily or subcategory_daily.}
      - {name: feature, data_type: varchar, description: The feature.}
      - {name: missing_share, data_type: double, description: Share of training days on which it was unknown.}
      - {name: treatment, data_type: varchar, description: 'The statistic that fills its gaps (mean, median or mode), or why it was dropped.'}
      - {name: fill_value, data_type: double, description: 'That statistic, on the scale of the feature. A subcategory is its number in code order.'}
      - {name: encoding, data_type: varchar, description: one-hot or min-max; null if dropped.}
      - {name: minimum, data_type: double, description: The low end of its min-max scale.}
      - {name: maximum, data_type: double, description: The high end of its min-max scale.}
