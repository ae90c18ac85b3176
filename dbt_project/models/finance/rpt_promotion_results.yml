models:
  - name: rpt_promotion_results
    description: >-
      A row for each promotion that is over: its lift, what it took from other sales, and whether it paid.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [promotion_id]}}}]
    columns:
      - {name: promotion_id, data_type: varchar, description: 'A digest of the promotion''s row.'}
      - {name: start_date, data_type: date, description: Its first day.}
      - {name: end_date, data_type: date, description: Its last day.}
      - {name: discount, data_type: double, description: 'The share off, as listed.'}
      - {name: kind, data_type: varchar, description: Its kind.}
      - {name: skc, data_type: varchar, description: 'Its SKC, if it names one.'}
      - {name: subcategory, data_type: varchar, description: 'Its subcategory, if it names one.'}
      - {name: store, data_type: varchar, description: 'Its store, if it names one.'}
      - {name: baseline_units, data_type: double, description: What its days would have sold with no promotion.}
      - {name: units, data_type: double, description: What they sold.}
      - {name: lift_units, data_type: double, description: units less baseline_units.}
      - {name: lift, data_type: double, description: That as a fraction of the baseline.}
      - {name: from_neighbours, data_type: double, description: Units that other products lost to it. Below 0 if it drew trade to them.}
      - {name: from_later_weeks, data_type: double, description: Units that its own products lost in the period after.}
      - {name: net_units, data_type: double, description: lift_units less those two.}
      - {name: revenue_gain, data_type: 'decimal(38, 6)', description: 'Its revenue, less the baseline''s at the usual price.'}
      - {name: margin_gain, data_type: 'decimal(38, 6)', description: 'The margin that it added, less what those two lost.'}
      - {name: is_margin_partial, data_type: boolean, description: Some of the products concerned have no cost or price.}
      - {name: has_paid, data_type: boolean, description: margin_gain is above 0. Null if any of its own products has no cost or price.}
