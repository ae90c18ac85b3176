models:
  - name: rpt_promotion_depths
    description: >-
      A row for each planned promotion and depth of discount: what its days to come would sell and earn.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [promotion_id, discount]}}}]
    columns:
      - {name: promotion_id, data_type: varchar, description: 'A digest of the promotion''s row.'}
      - {name: start_date, data_type: date, description: Its first day.}
      - {name: end_date, data_type: date, description: Its last day.}
      - {name: planned_discount, data_type: double, description: 'The share off, as listed.'}
      - {name: kind, data_type: varchar, description: Its kind.}
      - {name: skc, data_type: varchar, description: 'Its SKC, if it names one.'}
      - {name: subcategory, data_type: varchar, description: 'Its subcategory, if it names one.'}
      - {name: store, data_type: varchar, description: 'Its store, if it names one.'}
      - {name: discount, data_type: double, description: The depth that this row tries. 0 is no promotion.}
      - {name: is_planned, data_type: boolean, description: It is the listed depth.}
      - {name: baseline_units, data_type: double, description: 'The model''s forecast with no promotion.'}
      - {name: units, data_type: double, description: The forecast at this depth.}
      - {name: revenue, data_type: 'decimal(38, 6)', description: Those units at the discounted price.}
      - {name: margin, data_type: 'decimal(38, 6)', description: Less their cost.}
      - {name: margin_gain, data_type: 'decimal(38, 6)', description: 'Less the baseline''s margin, and what promotions have usually taken from other sales.'}
      - {name: is_margin_partial, data_type: boolean, description: Some of its products have no cost or price.}
      - {name: rests_on, data_type: varchar, description: 'What the response to a discount was learned from: own_sales, other_products, or nothing but the prior.'}
      - {name: is_best, data_type: boolean, description: No depth has a greater margin_gain.}
