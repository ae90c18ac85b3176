exposures:
  - name: forecast_dashboards
    label: Forecast dashboards
    type: dashboard
    description: What a BI tool reads to show sales and the forecasts.
    owner: {name: Demand planning}
    depends_on:
      - ref('rpt_build_info')
      - ref('dim_date')
      - ref('dim_skc')
      - ref('dim_store')
      - ref('fct_sales')
      - ref('fct_skc_weekly')
      - ref('fct_subcategory_monthly')
      - ref('fct_forecast_store_skc_weekly')
      - ref('fct_forecast_skc_weekly')
      - ref('fct_forecast_subcategory_weekly')
      - ref('fct_forecast_skc_monthly')
      - ref('fct_forecast_subcategory_monthly')
      - ref('fct_forecast_store_skc_daily')
      - ref('fct_forecast_skc_daily')
      - ref('fct_forecast_subcategory_daily')
      - ref('fct_forecast_regional')

  - name: accuracy_review
    label: Accuracy review
    type: analysis
    description: Backtests, how published forecasts really did, and what changed since the last one.
    owner: {name: Demand planning}
    depends_on:
      - ref('rpt_model_scores')
      - ref('rpt_forecast_accuracy')
      - ref('rpt_forecast_drivers')
      - ref('rpt_history_accuracy')
      - ref('rpt_forecast_changes')
      - ref('rpt_kept_forecasts')
      - ref('fct_quote_outcomes')
      - ref('fct_regional_outcomes')

  - name: planners_report
    label: Planner's report and order sheet
    type: application
    description: report.html, with its letter, and order_sheet.xlsx.
    owner: {name: Demand planning}
    depends_on:
      - ref('dim_date')
      - ref('dim_skc')
      - ref('fct_forecast_regional')
      - ref('fct_forecast_skc_weekly')
      - ref('fct_forecast_subcategory_monthly')
      - ref('fct_forecast_subcategory_weekly')
      - ref('fct_model_forecasts')
      - ref('fct_purchase_orders')
      - ref('fct_quote_price_curves')
      - ref('fct_quote_prices')
      - ref('fct_quotes')
      - ref('fct_replenishment')
      - ref('fct_skc_weekly')
      - ref('fct_subcategory_monthly')
      - ref('fct_transfers')
      - ref('rpt_build_info')
      - ref('rpt_forecast_accuracy')
      - ref('rpt_forecast_changes')
      - ref('rpt_forecast_drivers')
      - ref('rpt_history_accuracy')
      - ref('rpt_holiday_correlations')
      - ref('rpt_holiday_uplift')
      - ref('rpt_input_files')
      - ref('rpt_model_scores')
      - ref('rpt_model_weights')
      - ref('rpt_quote_calibration')
      - ref('rpt_quote_diagnostics')
      - ref('rpt_quote_models')
      - ref('rpt_quote_roc')
      - ref('rpt_regional_accuracy')
      - ref('rpt_rejected_rows')
      - ref('rpt_stock_exceptions')
      - ref('rpt_top_skcs')
      - ref('rpt_top_subcategories')
