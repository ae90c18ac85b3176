models:
  - name: int_observed_holidays
    description: A row a holiday that daily sales cover whole, up to as_of.
    config: {meta: {grain: [holiday, holiday_start]}}
  - name: fit_holiday_correlations
    description: A row a holiday, factor and method, as SciPy computed it.
