models:
  - name: fit_gm11_diagnostics
    description: GM(1,1) parameters, residuals and level-ratio deviations.
    data_tests:
      - grain: {arguments: {columns: [origin, subcategory]}}
