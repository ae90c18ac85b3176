models:
  - name: fit_quote_ranking
    description: A feature, ranked by how well a decision tree predicts it from the others.
    data_tests: [{grain: {arguments: {columns: [feature]}}}]
  - name: fit_quote_grid
    description: A size of mixture, scored by 10-fold cross-validation on a sample.
    data_tests: [{grain: {arguments: {columns: [features, components]}}}]
  - name: fit_quote_scores
    description: A model's calibrated probability for a quote in a fold, among the latest quotes, or live.
    data_tests: [{grain: {arguments: {columns: [split, model, position]}}}]
  - name: fit_quote_sensitivity
    description: An open quote, with the log-odds of winning that a discount of 100% would add.
    data_tests: [{grain: {arguments: {columns: [position]}}}]
