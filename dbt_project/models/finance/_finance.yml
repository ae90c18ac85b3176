models:
  - name: int_promotion_days
    description: A row a store, SKC and day on promotion, with the promotion that the day counts for.
    config: {meta: {grain: [store, skc, day]}}
  - name: int_paid_prices
    description: What each SKC sold for on each date, and what it would have with no promotion.
    config: {meta: {grain: [skc, sale_date, sale_end, reversed_on, is_promoted, is_listed]}}
  - name: int_usual_prices
    description: A row an origin and SKC, with its usual price and the share that returns take back.
    config: {meta: {grain: [origin, skc]}}
  - name: int_planned_prices
    description: A row an origin, SKC and month ahead, with its mean price on and off promotion.
    config: {meta: {grain: [origin, skc, month_start]}}
  - name: int_revenue_forecasts
    description: A row an origin, subcategory and month ahead, with the revenue and cost still to come.
    config: {meta: {grain: [origin, subcategory, month_start]}}
  - name: int_monthly_money
    description: The revenue and cost of each subcategory and month, before and after as_of.
    config: {meta: {grain: [subcategory, month_start, is_seen]}}
  - name: int_budget
    description: A row a subcategory and month, with its own budget and its share of the company's.
    config: {meta: {grain: [subcategory, month_start]}}
  - name: int_purchase_costs
    description: A row a subcategory and month, with the cost of the purchases that arrive in it.
    config: {meta: {grain: [subcategory, month_start]}}
  - name: int_responses
    description: The fitted responses to promotions, by store and SKC.
  - name: int_skc_responses
    description: A row an SKC, with its price elasticity, its usual price and its cost.
    config: {meta: {grain: [skc]}}
  - name: int_promotion_sales
    description: A row a promotion, SKC and past period, with the units sold and the baseline.
    config: {meta: {grain: [promotion_id, skc, period_start]}}
  - name: int_promotion_fallout
    description: A row a promotion, with the units and margin that it took from other SKCs and from the next period.
    config: {meta: {grain: [promotion_id]}}
  - name: int_planned_promotions
    description: A row a promotion and SKC with days to come, with its forecast and its baseline.
    config: {meta: {grain: [promotion_id, skc]}}
