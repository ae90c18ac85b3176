models:
  - name: rpt_last_year_accuracy
    description: How well cnn says whether a day will reach the same day last year.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level]}}}]
    columns:
      - {name: level, data_type: varchar, description: skc_daily or subcategory_daily.}
      - {name: accuracy, data_type: double, description: 'Share of right answers, taking a probability of 0.5 or more as yes.'}
      - {name: commoner_answer_accuracy, data_type: double, description: The same for always giving the answer that turned out commoner.}
      - {name: brier_score, data_type: double, description: Mean squared error of the probability. Lower is better.}
      - {name: constant_brier_score, data_type: double, description: The same for always giving reached_share.}
      - {name: reached_share, data_type: double, description: Share of days that reached last year.}
      - {name: n, data_type: bigint, description: Days scored.}
