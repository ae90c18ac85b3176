models:
  - name: fit_levels
    description: Fits every level at every origin, and lists the files of each kind of result.
  - name: fit_shocks
    description: The periods that the live forecast's seasons leave out.
  - name: fit_responses
    description: What promotions did to each series, and what a discount would do.
  - name: fit_forecasts
    description: >-
      The demand to come at every level and origin, reconciled, with calibrated quantiles and the
      errors that orders draw their paths from. It has the company's total too.
  - name: fit_day_factors
    description: How each store's SKC spreads its weeks over their days, beside the store's usual pattern.
    config: {meta: {grain: [origin, series]}}
  - name: fit_candidates
    description: >-
      Every candidate model's expected units for each level, origin, series and period, made from
      what was known at the origin. `fallback` says why a model gave way to a simpler one.
    config: {meta: {grain: [level, model, origin, series, period_start]}}
  - name: fit_weights
    description: Each candidate's share of the combination at each level and origin.
    config: {meta: {grain: [level, origin, model]}}
  - name: fit_combination
    description: >-
      The weighted mean of the candidates at every origin, with its quantiles and its season,
      holiday, event, price and promotion effects in units, before levels are reconciled and bands calibrated.
    config: {meta: {grain: [level, origin, series, period_start]}}
