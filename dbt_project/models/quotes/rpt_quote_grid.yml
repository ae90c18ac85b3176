models:
  - name: rpt_quote_grid
    description: A size of mixture, scored by stratified 10-fold cross-validation on a sample.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [features, components]}}}]
    columns:
      - {name: features, data_type: integer, description: 'How many features it takes, in order of rank.'}
      - {name: components, data_type: integer, description: How many Gaussians it mixes.}
      - {name: n, data_type: integer, description: The closed quotes in the sample.}
      - {name: auc, data_type: double, description: The area under the ROC curve. Chance is 0.5.}
      - {name: precision, data_type: double, description: The share of quotes called won that were won.}
      - {name: recall, data_type: double, description: The share of won quotes that were called won.}
      - {name: f1, data_type: double, description: The harmonic mean of precision and recall.}
      - {name: is_chosen, data_type: boolean, description: 'True for the highest AUC, which the live mixture takes.'}
