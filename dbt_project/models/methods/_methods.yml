models:
  - name: int_origin_periods
    description: An origin and a week or month that had ended, with whether it was complete as known then.
    config: {meta: {grain: [grain, origin, period_start]}}
  - name: int_relabelled_months
    description: The units that an origin saw in another subcategory than the monthly mart does.
    config: {meta: {grain: [origin, subcategory, month_start]}}
