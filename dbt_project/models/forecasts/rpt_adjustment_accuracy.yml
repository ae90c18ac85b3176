models:
  - name: rpt_adjustment_accuracy
    description: >-
      Whether adjustments helped, a row for each adjustment, each reason and each author that has outcomes.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [scored_by, adjustment_id, reason, author]}}}]
    columns:
      - {name: scored_by, data_type: varchar, description: 'adjustment, reason or author.'}
      - {name: adjustment_id, data_type: varchar, description: 'The adjustment, where the row is for one.'}
      - {name: reason, data_type: varchar, description: 'Its reason, or the reason that the row is for.'}
      - {name: author, data_type: varchar, description: 'Its author, or the author that the row is for.'}
      - {name: adjustments, data_type: integer, description: Adjustments scored.}
      - {name: periods, data_type: integer, description: Periods scored.}
      - {name: actual_units, data_type: double, description: What sold in them.}
      - {name: model_error, data_type: double, description: 'The model''s absolute error, in units.'}
      - {name: plan_error, data_type: double, description: 'The adjusted forecast''s.'}
      - {name: error_saved, data_type: double, description: model_error less plan_error.}
      - {name: share_saved, data_type: double, description: That as a fraction of model_error.}
      - {name: has_helped, data_type: boolean, description: error_saved is above 0.}
