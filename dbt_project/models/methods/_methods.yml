models:
  - name: int_origin_periods
    description: An origin and a week or month that had ended, with whether it was complete as known then.
    config: {meta: {grain: [grain, origin, period_start]}}
