models:
  - name: rpt_model_scores
    description: A row for each level and model, over all its backtests.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [level, model]}}}]
    columns:
      - {name: level, data_type: varchar, description: 'Kind of series, such as skc_weekly or subcategory_monthly.'}
      - {name: model, data_type: varchar, description: Forecaster; published is what the forecast tables hold.}
      - {name: wape, data_type: double, description: Sum of absolute errors over sum of actuals.}
      - {name: naive_wape, data_type: double, description: WAPE of repeating the last period.}
      - {name: gain_over_naive, data_type: double, description: Share by which wape is below naive_wape; negative where naive did better.}
      - {name: bias, data_type: double, description: 'Sum of forecasts over sum of actuals, less 1.'}
      - {name: p50_wape, data_type: double, description: 'WAPE of the median, for published only.'}
      - {name: below_p10, data_type: double, description: Share of actuals below p10; 0.1 or less is well calibrated.}
      - {name: above_p90, data_type: double, description: Share of actuals above p90; 0.1 or less is well calibrated.}
      - {name: fallback_share, data_type: double, description: Share of forecasts for which a simpler model stood in.}
      - {name: origins, data_type: bigint, description: Backtest origins scored.}
      - {name: n, data_type: bigint, description: Forecasts scored.}
