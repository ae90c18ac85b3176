models:
  - name: int_bottom_forecasts
    description: What is to come in each store, before the other levels have their say.
    config: {meta: {grain: [origin, store, skc, subcategory, period_start, month_start]}}
  - name: int_level_views
    description: Each upper level's own forecast, as a change to the sum of the bottom level's.
    config: {meta: {grain: [level, origin, series, period_start]}}
  - name: int_band_stretches
    description: How far each side of each level's band is stretched, by span of horizons.
    config: {meta: {grain: [level, origin, span]}}
  - name: int_published_forecasts
    description: The published forecast at every origin.
    config: {meta: {grain: [level, origin, series, period_start]}}
  - name: int_actuals
    description: What forecasts are scored against.
    config: {meta: {grain: [level, series, period_start]}}
