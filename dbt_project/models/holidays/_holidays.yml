models:
  - name: int_observed_holidays
    description: A row for each holiday that daily sales cover whole, up to as_of.
    config: {meta: {grain: [holiday, holiday_start]}}
