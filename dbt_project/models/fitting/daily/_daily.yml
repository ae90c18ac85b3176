models:
  - name: fit_daily_candidates
    description: As fit_candidates, for the daily levels, with cnn's probability of reaching last year.
    data_tests: [{grain: {arguments: {columns: [level, model, origin, series, period_start]}}}]
  - name: fit_daily_weights
    description: As fit_weights, for the daily levels.
    data_tests: [{grain: {arguments: {columns: [level, origin, model]}}}]
  - name: fit_daily_combination
    description: As fit_combination, for the daily levels, before they are made to agree with weeks.
    data_tests: [{grain: {arguments: {columns: [level, origin, series, period_start]}}}]
  - name: fit_daily_features
    description: How cnn prepared each feature at the live origin.
    data_tests: [{grain: {arguments: {columns: [level, feature]}}}]
