models:
  - name: rpt_forecast_drivers
    description: Each published forecast as a base level plus effects, all in units.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level, series, period_start]}}}]
    columns:
      - {name: level, data_type: varchar, description: 'Kind of series, such as skc_weekly or subcategory_monthly.'}
      - {name: series, data_type: varchar, description: 'SKC, subcategory, or store and SKC joined by a bar.'}
      - {name: period_start, data_type: date, description: First day of the period forecast.}
      - {name: horizon, data_type: integer, description: Periods ahead. 1 is the first period not complete at the origin.}
      - {name: units, data_type: double, description: Expected demand for the whole period. Adds up across series.}
      - {name: base_units, data_type: double, description: 'What is left of units after the effects, which are those of the days to come. It holds what has already sold.'}
      - {name: season_effect, data_type: double, description: Units added or taken away by the time of year.}
      - {name: holiday_effect, data_type: double, description: Units added or taken away by holidays.}
      - {name: promotion_effect, data_type: double, description: 'Units added by its promotions, less the dip after them and what its neighbours'' take.'}
      - {name: history_periods, data_type: integer, description: Complete periods of its own history that the series has.}
      - {name: price_effect, data_type: double, description: Units added or taken away by planned changes from today's shelf price.}
      - {name: event_effect, data_type: double, description: 'Units added or taken away by events, and moved from closed days.'}
      - {name: adjustment_effect, data_type: double, description: Units that adjustments add.}
