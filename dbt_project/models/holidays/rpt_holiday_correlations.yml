models:
  - name: rpt_holiday_correlations
    description: >-
      How the top SKCs' units in each past holiday go with price, stock, age and earlier sales.
    config: {schema: marts}
    data_tests: [{grain: {arguments: {columns: [holiday, holiday_start, factor, method]}}}]
    columns:
      - {name: holiday, data_type: varchar, description: 'The holiday''s name, or ''all'' for the rows across holidays.'}
      - {name: holiday_start, data_type: date, description: Its first day. Null across holidays.}
      - {name: factor, data_type: varchar, description: 'A column of fct_holiday_skcs, or ''all'' for the factors together.'}
      - {name: method, data_type: varchar, description: 'pearson, spearman, kendall, partial (given prior_units), multiple or canonical.'}
      - {name: coefficient, data_type: double, description: The correlation. Null where it is undefined.}
      - {name: p_value, data_type: double, description: 'Its p-value, uncorrected.'}
      - {name: adjusted_p_value, data_type: double, description: The p-value after Benjamini-Hochberg correction over the method's rows.}
      - {name: n, data_type: integer, description: 'SKCs with the values that it needs, or holidays.'}
