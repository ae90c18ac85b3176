models:
  - name: int_quotes
    description: A quote, with its status, its cleaned numbers and its position in a seeded shuffle.
    config: {meta: {grain: [quote_id]}}
  - name: int_quote_folds
    description: >-
      A quote, with its cross-validation fold, its place in time and its side of the latest test.
    config: {meta: {grain: [position]}}
  - name: int_quote_inputs
    description: A filled cell of a feature that varies. The models see nothing else of a quote.
    config: {meta: {grain: [position, feature]}}
  - name: int_quote_jump
    description: A forward test, and whether its win rate leaps between no discount and any discount.
    config: {meta: {grain: [test]}}
  - name: int_quote_left_out
    description: A feature that the models of a test must not see, and why.
    config: {meta: {grain: [test, feature, reason]}}
  - name: int_quote_discounts
    description: A quote with a price to discount from, and whether it may teach the price model.
    config: {meta: {grain: [position]}}
  - name: int_quote_scores
    description: A model's probability for a quote in a test, and the same for the published choice.
    config: {meta: {grain: [test, model, position]}}
  - name: int_quote_offers
    description: An open quote with a price, its response to price and the limits on what to offer.
    config: {meta: {grain: [quote_id]}}
  - name: fit_quote_ranking
    description: A feature, ranked by how well a decision tree predicts it from the others.
    data_tests: [{grain: {arguments: {columns: [feature]}}}]
  - name: fit_quote_scores
    description: >-
      A model's calibrated probability for a quote in a fold, among the latest quotes, or live.
    data_tests: [{grain: {arguments: {columns: [split, model, position]}}}]
  - name: fit_quote_rolling
    description: A latest or open quote's published probability, as chosen by rolling origins.
    data_tests: [{grain: {arguments: {columns: [split, position]}}}]
  - name: fit_quote_odds
    description: >-
      An open quote, with what moves its odds of winning: the ratio for its wait so far, and the
      log-odds that a discount of 100% would add.
    config: {meta: {grain: [position]}}
