models:
  - name: int_published_forecasts
    description: The published forecast at every origin.
    config: {meta: {grain: [level, origin, series, period_start]}}
  - name: int_plan_days
    description: The model's forecast by store, SKC and day, in the periods that an adjustment touches.
    config: {meta: {grain: [cell]}}
  - name: int_adjustment_cells
    description: The days of int_plan_days that each adjustment covers.
  - name: int_adjusted_days
    description: The days of int_plan_days, with adjustments.
  - name: int_adjustment_effects
    description: What each adjustment did to the plan.
  - name: int_adjusted_periods
    description: How adjustments change each level's live forecast.
    config: {meta: {grain: [level, series, period_start]}}
  - name: int_live_forecasts
    description: The forecast made at as_of, with adjustments.
    config: {meta: {grain: [level, series, period_start]}}
  - name: int_total_forecasts
    description: The whole company's forecast by week and by month, with adjustments.
    config: {meta: {grain: [grain, period_start]}}
  - name: int_actuals
    description: What forecasts are scored against.
    config: {meta: {grain: [level, series, period_start]}}
  - name: int_kept_names
    description: What each store and product code in the kept history is called today.
    config: {meta: {grain: [as_of, kind, kept_name]}}
  - name: int_kept_subcategories
    description: What became of each subcategory in the kept history.
    config: {meta: {grain: [as_of, kept_subcategory]}}
  - name: int_renamed_history
    description: The forecasts that stand, under today's names.
    config: {meta: {grain: [level, as_of, series, period_start]}}
  - name: int_moved_skcs
    description: The SKCs that a kept forecast counted in another subcategory than today's.
    config: {meta: {grain: [as_of, skc, kept_subcategory]}}
  - name: int_moved_sales
    description: What those SKCs add to, or take from, the actuals of a kept subcategory forecast.
    config: {meta: {grain: [level, as_of, series, period_start]}}
  - name: int_previous_forecast
    description: The forecast before this one, restated under today's names and subcategories.
    config: {meta: {grain: [level, series, period_start]}}
  - name: int_held_adjustments
    description: Each adjustment as the first standing forecast held it, under today's names.
    config: {meta: {grain: [adjustment_id, first_day]}}
