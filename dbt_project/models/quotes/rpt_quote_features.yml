models:
  - name: rpt_quote_features
    description: A feature that varies between quotes, with its profile after cleaning and its rank.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [feature]}}}]
    columns:
      - {name: feature, data_type: varchar, description: The column. Those listed under features start with features and a dot.}
      - {name: kind, data_type: varchar, description: category or number.}
      - {name: rank, data_type: integer, description: 'From 1, the least predictable first. Null if it is left out, or no mixture could be fitted.'}
      - {name: predictability, data_type: double, description: The held-out R² of a decision tree on the other features.}
      - {name: is_in_mixture, data_type: boolean, description: Whether the live mixture uses it.}
      - {name: filled, data_type: bigint, description: The quotes that have a value.}
      - {name: blanks, data_type: bigint, description: The quotes that have none.}
      - {name: distinct_values, data_type: bigint, description: How many different values it takes.}
      - {name: minimum, data_type: double, description: The smallest number.}
      - {name: median, data_type: double, description: The middle number.}
      - {name: mean, data_type: double, description: The mean of the numbers.}
      - {name: maximum, data_type: double, description: The largest number.}
      - {name: standard_deviation, data_type: double, description: The sample standard deviation of the numbers.}
      - {name: outliers, data_type: bigint, description: Numbers over three interquartile ranges beyond a quartile. They are kept.}
      - {name: filled_win_rate, data_type: double, description: The win rate of closed quotes that have a value.}
      - {name: blank_win_rate, data_type: double, description: The win rate of closed quotes that have none.}
      - {name: is_left_out, data_type: boolean, description: True if open quotes are scored without it. rpt_quote_diagnostics says why.}
