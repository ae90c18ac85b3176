models:
  - name: int_origins
    description: The backtest origins and the live origin of each level.
    config: {meta: {grain: [level, origin]}}
  - name: int_series
    description: The series of each level, as each cutoff knows them.
    data_tests: [{grain: {arguments: {columns: [level, origin, series]}}}]
  - name: int_skc_pieces
    description: Whether each SKC sells by the piece, as each cutoff knows it.
    config: {meta: {grain: [origin, skc]}}
  - name: int_levels
    description: The levels that exist at each cutoff.
    config: {meta: {grain: [level, origin]}}
  - name: int_series_versions
    description: The runs of origins over which a series keeps its subcategory and stores.
    config: {meta: {grain: [level, series, known_on]}}
  - name: int_stockout_days
    description: The size of the stores in which each SKC was out of stock each day, and what they lost.
    config: {meta: {grain: [origin, skc, first_day]}}
  - name: int_series_intervals
    description: The intervals in which a store did not have a series on sale, with its share of the series.
  - name: int_campaigns
    description: The inputs that each promotion and event gives the models, with its dates.
  - name: int_series_days
    description: The bottom level's daily sales, closures, stock-outs, prices and campaigns, as spans of days.
  - name: int_campaign_days
    description: The days on which each promotion or event runs, by store and range of products.
  - name: int_series_campaigns
    description: Promotions and events by series and period.
  - name: int_shelf_prices
    description: The listed price of each store and SKC, from each day on which it is set.
    config: {meta: {grain: [store, skc, start_date]}}
  - name: int_series_prices
    description: The changes in each series' listed price, by period.
  - name: int_origin_digests
    description: Each level and origin, with a digest of the rows that its models see.
  - name: int_trading_days
    description: Each store's days in the forecast's periods, as shares of their period's usual trade.
    config: {meta: {grain: [origin, store, day]}}
  - name: int_open_periods
    description: What has sold in each period that has begun, and the share of its forecast that is left.
    config: {meta: {grain: [level, origin, series, period_start]}}
  - name: int_new_skc_shares
    description: The share of each subcategory's units, by horizon, that comes from SKCs in no file yet.
    config: {meta: {grain: [origin, subcategory, horizon]}}
  - name: int_known_outcomes
    description: The demand that each origin knew of, which earlier forecasts are judged by.
    config: {meta: {grain: [level, origin, series, period_start]}}
  - name: int_series_history
    description: What each series sold, in parts that say when they were known.
  - name: int_series_availability
    description: How much of each series' periods was on sale, and how much is to come.
    config: {meta: {grain: [level, origin, series, period_start]}}
  - name: int_series_known_ahead
    description: >-
      Promotions, events and listed prices by series and period. `input` is `promoted`,
      `undiscounted`, `closed`, `withdrawn`, or `kind:` or `event:` and a name, each as a share of
      the days; `discount`, as their mean; or `listed` or `log_price`, as changes.
    config: {meta: {grain: [level, series, known_on, input, period_start]}}
