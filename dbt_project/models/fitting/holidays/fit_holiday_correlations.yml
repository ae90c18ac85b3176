models:
  - name: fit_holiday_correlations
    description: A row a holiday, factor and method, as SciPy computed it.
