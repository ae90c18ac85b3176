models:
  - name: rpt_model_weights
    description: >-
      Each candidate model's share of the combined forecast, at each level and origin. Only actuals
      up to an origin set its weights.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level, origin, model]}}}]
    columns:
      - {name: level, data_type: varchar, description: 'What is forecast, such as skc_weekly.'}
      - {name: origin, data_type: date, description: The last day that the models saw.}
      - {name: is_live, data_type: boolean, description: 'True for today''s forecast, false for a backtest.'}
      - {name: model, data_type: varchar, description: The candidate.}
      - {name: weight, data_type: double, description: Its share. A level's weights at an origin add up to 1.}
      - {name: basis, data_type: varchar, description: '`backtests` where earlier origins'' errors moved the weights, `default` where there was no earlier forecast to score.'}
