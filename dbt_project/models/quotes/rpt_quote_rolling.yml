models:
  - name: rpt_quote_rolling
    description: A forward test of dated quotes, with what its rolling origins chose to publish.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [test]}}}]
    columns:
      - {name: test, data_type: varchar, description: 'live for open quotes, or latest.'}
      - {name: model, data_type: varchar, description: logistic or boosting.}
      - {name: origins, data_type: integer, description: The earlier origins that it was tested at.}
      - {name: half_life, data_type: integer, description: The number of newer outcomes that halve a quote's weight. Null if all weigh the same.}
      - {name: slope, data_type: double, description: 'How much of the model''s differences between quotes is kept, in log-odds, from 0 to 1. At 0 all are alike.'}
      - {name: recent_win_rate, data_type: double, description: The win rate that the probabilities are drawn towards.}
      - {name: shrinkage, data_type: double, description: 'How far their mean on the newest quotes is drawn to it, from 0 to 1.'}
