models:
  - name: fct_quotes
    description: >-
      A quote, cleaned, with its segment, its published chance and, if open, its rank to follow up.
    config: {schema: marts, contract: {enforced: true}}
    data_tests: [{grain: {arguments: {columns: [quote_id]}}}]
    columns:
      - {name: quote_id, data_type: varchar, description: 'The quote''s id, or its file and line where it has none.'}
      - {name: status, data_type: varchar, description: 'won, lost or open.'}
      - {name: quote_date, data_type: date, description: The day of the quote.}
      - {name: account, data_type: varchar, description: The customer.}
      - {name: sku, data_type: varchar, description: What was quoted.}
      - {name: category, data_type: varchar, description: Its category.}
      - {name: list_price, data_type: 'decimal(28,6)', description: The price of a unit before any discount.}
      - {name: quoted_price, data_type: 'decimal(28,6)', description: The price of a unit as offered.}
      - {name: quoted_units, data_type: double, description: The units quoted for.}
      - {name: unit_cost, data_type: 'decimal(28,6)', description: The cost of a unit.}
      - {name: discount, data_type: double, description: The share off the list price.}
      - {name: segment, data_type: bigint, description: Its row in rpt_quote_segments. Null where no mixture could be fitted.}
      - {name: win_probability, data_type: double, description: 'The published probability, out-of-fold for a closed quote.'}
      - {name: expected_revenue, data_type: 'decimal(38,6)', description: The probability times the quote's price and units.}
      - {name: chase_rank, data_type: bigint, description: 'Open quotes from 1, by expected revenue and then by probability.'}
      - {name: fallback, data_type: varchar, description: 'Why the model gave way or knew less, such as few_quotes or unseen_account.'}
      - {name: cleaning, data_type: varchar, description: The rules in rpt_quote_cleaning that applied to it.}
      - {name: close_date, data_type: date, description: 'The day that it was won or lost, if the file says.'}
