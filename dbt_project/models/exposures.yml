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
      - ref('fct_forecast_subcategory_monthly')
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
