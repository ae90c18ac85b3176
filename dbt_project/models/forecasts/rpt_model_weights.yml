models:
  - name: rpt_model_weights
    description: >-
      Each candidate model's share of a level's own forecast at each origin, where it moves the
      published forecast. Only actuals up to an origin set its weights.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level, origin, model]}}}]
    columns:
      - {name: level, data_type: varchar, description: 'What is forecast, such as skc_weekly.'}
      - {name: origin, data_type: date, description: The last day that the models saw.}
      - {name: is_live, data_type: boolean, description: 'True for today''s forecast, false for a backtest.'}
      - {name: model, data_type: varchar, description: The candidate.}
      - {name: weight, data_type: double, description: Its share. A level's weights at an origin add up to 1.}
      - {name: basis, data_type: varchar, description: '`backtests` where earlier origins'' errors moved the weights, `default` where there was no earlier forecast to score.'}
      - {name: level_say, data_type: double, description: 'The share of the published totals that this level''s own forecast sets. The finest level has what the others leave, and also divides the totals. Null for days, which only divide their week.'}
