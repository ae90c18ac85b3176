models:
  - name: fct_last_year_odds
    description: >-
      The probability, by cnn, that a day reaches the same day last year, live and in backtests.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level, origin, series, date_day]}}}]
    columns:
      - {name: level, data_type: varchar, description: skc_daily or subcategory_daily.}
      - {name: origin, data_type: date, description: Last day that the model saw.}
      - {name: series, data_type: varchar, description: The SKC or subcategory.}
      - {name: date_day, data_type: date, description: The day asked about.}
      - {name: horizon, data_type: integer, description: Days after the origin.}
      - {name: last_year_units, data_type: double, description: Demand on the same weekday 52 weeks before.}
      - {name: probability, data_type: double, description: The chance of selling at least that.}
      - {name: reached, data_type: boolean, description: Whether it did; null where the day is still to come or was out of stock.}
      - {name: is_live, data_type: boolean, description: The origin is as_of; false for a backtest.}
