models:
  - name: fct_model_forecasts
    description: Every model's forecasts at every origin, beside what then sold.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level, model, origin, series, period_start]}}}]
    columns:
      - {name: level, data_type: varchar, description: 'Kind of series, such as skc_weekly or subcategory_monthly.'}
      - {name: model, data_type: varchar, description: Forecaster; published is what the forecast tables hold.}
      - {name: origin, data_type: date, description: Last day that the model saw.}
      - {name: series, data_type: varchar, description: 'SKC, subcategory, or store and SKC joined by a bar.'}
      - {name: period_start, data_type: date, description: First day of the period forecast.}
      - {name: horizon, data_type: integer, description: Periods ahead. 1 is the first period not complete at the origin.}
      - {name: units, data_type: double, description: Expected demand for the whole period. Adds up across series.}
      - {name: actual_units, data_type: double, description: 'Units sold; null where the period is not complete, or was out of stock for half its days or more.'}
      - {name: p10, data_type: double, description: '10% quantile, for published only.'}
      - {name: p50, data_type: double, description: 'Median, for published only.'}
      - {name: p90, data_type: double, description: '90% quantile, for published only.'}
      - {name: is_live, data_type: boolean, description: The origin is as_of; false for a backtest.}
      - {name: fallback, data_type: varchar, description: Why a simpler forecast stood in for the model; null where none did.}
