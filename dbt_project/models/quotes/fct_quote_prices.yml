models:
  - name: fct_quote_prices
    description: An open quote with a price, and what to offer for it.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [quote_id]}}}]
    columns:
      - {name: quote_id, data_type: varchar, description: 'The quote''s id, or its file and line where it has none.'}
      - {name: recommended_price, data_type: 'decimal(28,6)', description: The price for one unit. Null if the floor is above every price seen.}
      - {name: recommended_discount, data_type: double, description: Its share off the list price.}
      - {name: win_probability, data_type: double, description: The probability of winning at the recommended price.}
      - {name: expected_value, data_type: 'decimal(38,6)', description: 'The probability times the margin on all the units, or their revenue without a cost.'}
      - {name: objective, data_type: varchar, description: 'margin, or revenue where the quote has no cost.'}
      - {name: basis, data_type: varchar, description: 'optimised, floor_above_range, or why the quoted price is kept (discount_jump, no_price_response, few_prices).'}
      - {name: quoted_price, data_type: 'decimal(28,6)', description: 'The quote''s own price, or the list price if it has none yet.'}
      - {name: quoted_win_probability, data_type: double, description: The probability of winning at the quoted price.}
      - {name: quoted_expected_value, data_type: 'decimal(38,6)', description: The expected value at the quoted price.}
      - {name: highest_win_price, data_type: 'decimal(28,6)', description: 'The allowed price that is likeliest to win, which is always the lowest.'}
      - {name: highest_win_probability, data_type: double, description: The probability of winning at that price.}
      - {name: floor_price, data_type: 'decimal(28,6)', description: The lowest price that the settings permit.}
