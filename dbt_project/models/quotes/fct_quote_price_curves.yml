models:
  - name: fct_quote_price_curves
    description: >-
      A price for an open quote, with the chance of winning at it and what that is expected to earn.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [quote_id, price]}}}]
    columns:
      - {name: quote_id, data_type: varchar, description: 'The quote''s id, or its file and line where it has none.'}
      - {name: price, data_type: 'decimal(28,6)', description: A price for one unit.}
      - {name: discount, data_type: double, description: Its share off the list price.}
      - {name: win_probability, data_type: double, description: The probability of winning at this price. It never rises with price.}
      - {name: expected_value, data_type: 'decimal(38,6)', description: 'The probability times the margin on all the units, or their revenue without a cost.'}
      - {name: is_quoted, data_type: boolean, description: True at the quote's own price.}
      - {name: is_allowed, data_type: boolean, description: True within the discounts seen and at or above the floor.}
