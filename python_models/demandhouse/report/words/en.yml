# A [singular, plural] pair is chosen by the sentence's count. zh.yml has the same keys.
locale: en-GB
date_format: d MMM y
day_ticks: "%-d %b %Y"
month_ticks: "%b %Y"
part_of: "{shown} of {total}"
pair: "{name} ({figure})"

# Frame
title: Demand outlook
synthetic: Synthetic demo data
as_of: "Forecast as of {day}"
footer: "Written by Demandhouse on {day}. Money is in the currency of your files."
orders: Orders
forecasts: Forecasts
accuracy: Accuracy
holidays: Holidays
rankings: Rankings
quotes: Quotes
regional: Regional demand
letter: Recommendation
files: Data read

# Overview
unit: units
will_sell: What will sell
over_week: ["In the week of {first} to {last}.", "In the {count} weeks from {first} to {last}."]
over_month: ["In the month of {first} to {last}.", "In the {count} months from {first} to {last}."]
already_sold: "{units} have already sold."
year_up: "{change} above sales a year earlier."
year_down: "{change} below sales a year earlier."
to_order: What to order now
order_size: ["In 1 order line.", "In {n} order lines."]
order_size_and_cost: ["In 1 order line, costing {cost}.", "In {n} order lines, costing {cost}."]
at_risk: "Running short: {short}. Overstocked: {over}."
needs_stock: Add an inventory file with stock on hand to get order quantities.
needs_fresh_stock: No product on sale has a recent stock count, so nothing is ordered.
past_error: How far off we have been
better: "{gain} less error than the naive forecast ({naive})."
not_better: "We did not beat the naive forecast ({naive})."
error_basis: ["{level}, in 1 backtest.", "{level}, over {count} backtests."]
not_backtested: There is too little history for a backtest, so accuracy is unknown.
since_last: Since the last forecast
changed_since: "On the forecast of {day}, over the periods in both."
biggest_move: "Largest move: {name}, {units} units."
nothing_to_compare: No earlier forecast covers these dates. Build again with newer sales to see what moved.
total_by_week: All products, units a week
total_by_month: All products, units a month
problems: Check the data
no_problems: No data problems found.
old_export: "The export is old: its last sales are from {day}, {days} days ago. Export again before ordering."
earlier_as_of: "The forecast is set to {day}. Later sales are shown only for comparison."
missing_export: ["1 day of sales is missing, and was not learned from.", "{n} days of sales are missing, and were not learned from."]
silent_store: "Store {store} has no sales from {start} on. If it traded, export its sales again."
silent_shop: "There are no sales from {start} on. If you traded, export the sales again."
later_lines: "Sales lines dated {start} come after the last day of trading, and were not learned from."
failed_forecaster: "{detail}"
rejected_rows: ["1 row could not be read. See rpt_rejected_rows.", "{n} rows could not be read. See rpt_rejected_rows."]
unlisted_skcs: ["1 SKC in the sales is not in the product file.", "{n} SKCs in the sales are not in the product file."]
stale_lines: ["1 item gets no order because its stock count is stale.", "{n} items get no order because their stock counts are stale."]
uncounted_lines: ["1 item with demand gets no order because it has no stock count.", "{n} items with demand get no order because they have no stock count."]

# Orders
orders_lead: >-
  Each order lasts from its arrival until the next one's, {days} days later. The typical line aims for a {service}
  chance of not running short in that time. Every line is in order_sheet.xlsx.
largest_lines: "Largest order lines"
product: Product
order: Order
cost: Cost
on_hand: On hand
on_order: On order
demand: Demand to cover
safety_stock: Safety stock
class: Class
usable_stock: Usable stock
rounding: Rounding
order_note: >-
  Order = demand to cover + safety stock − usable stock + rounding to the minimum order and packs.
  Demand to cover leaves out returns and sales lost before delivery. A warehouse counts on its stores' stock too. Class A sells the most and C the least; X is the steadiest and Z the most erratic.
shortage: "Running short"
shortage_note: Sales likely to be lost before next review's order could arrive, if nothing is ordered now.
overstock: "Overstocked"
overstock_note: Stock well beyond the forecast, at cost where that is known.
money_at_stake: At stake
units: Units
runs_out: Runs out
cover: Weeks of cover
ended: discontinued
over_a_year: over 52
by_supplier: "Order by supplier"
supplier: Supplier
no_supplier: (no supplier)
lines: Lines
every_line: What was decided for each item
outcome: Outcome

# Order sheet
order_sheet: Order
supplier_sheet: Suppliers
unplanned_sheet: Not planned
store: Store
skc: SKC
name: Name
packs: Packs
unit_cost: Unit cost
due: Expected if ordered now
stock_date: Stock counted on
reason: Reason
sku: SKU
size: Size
from_store: From
to_store: To
arrives: Arrives
deliver_to: Deliver to
deliver_by: Deliver by
total: Total
uncosted_lines: Lines without a cost
move_sheet: Suggested moves
shortage_sheet: Shortages
overstock_sheet: Overstock
late_sheet: Late orders
purchase_form: "PO {name}"
purchase_title: "Purchase order to {name}, {date}"
pick_form: "Pick {name}"
pick_title: "Pick list for {name}, {date}"
plain_demand: Demand
plus_demand: "Demand (+)"
plus_safety_stock: "Safety stock (+)"
less_lost: "Lost before delivery (−)"
less_returned: "Returns (−)"
less_shelf: "On the shelf (−)"
less_due: "Due in time (−)"
less_pooled: "In its stores (−)"
plus_rounding: "Minimum and packs (+)"
unavoidable: Of which before delivery
still_on_order: Of which on order
order_id: Order number
was_due: Was due
days_late: Days late
expected: Expected

adjustment_sheet:
  name: adjustments
  columns:
    - {header: start_date, kind: date, hint: The first day of the span.}
    - {header: end_date, kind: date, hint: Its last day.}
    - header: action
      choices: [set, add, multiply, ignore]
      hint: set, add or multiply the forecast, or ignore past sales.
    - {header: value, kind: number, hint: "Units over the whole span, or a factor such as 1.2. Blank for ignore."}
    - {header: skc, hint: One SKC or size. Leave this and the subcategory blank for everything.}
    - {header: subcategory, hint: A whole subcategory.}
    - {header: store, hint: Blank for all stores.}
    - {header: reason, hint: Adjustments with the same reason are scored together.}
    - {header: author, hint: Who says so.}

# Forecasts
forecasts_lead: >-
  The forecast is expected demand. Sales should fall within the shaded range in 8 periods out of 10.
  The dotted line is what backtests forecast, up to about a month ahead, without seeing those sales.
subcategory: Subcategory
show: Show
by_week: Weeks
by_month: Months
find_skc: Find an SKC
search_hint: Code, name or subcategory
no_match: No SKC in this report matches.
more_matches: "and {n} more"
some_skcs: >-
  This report holds {shown} of {total} SKCs: top sellers, large orders and stock exceptions first, then
  the largest forecasts. All are in marts.fct_forecast_skc_weekly.
some_subcategories: "This report holds the {shown} of {total} subcategories that matter most. All are in the marts."
sold: Sold
forecast: Forecast
backtest: Backtest
range: 80% range
holiday: Holiday
stock_line: "On hand: {onHand} · On order: {onOrder} · {outcome}"
order_now: "Order now: {order}"
why: Why this number
part: Part
base_level: Base level
season_effect: Season
holiday_effect: Holidays
event_effect: Events
price_effect: Planned prices
promotion_effect: Planned promotions
adjustment_effect: Adjustments
new_skc_effect: SKCs yet to launch
total_of_weeks: "{n}-week forecast"
total_of_months: "{n}-month forecast"
rests_on_weeks: "Weeks of history behind it: {n}."
rests_on_months: "Months of history behind it: {n}."
rests_on_others: It has no history of its own yet.
period_by_period: The forecast
period_from: Starting

# Accuracy
accuracy_lead: >-
  A backtest stands at a past date, forecasts from what was known then, and compares that with what
  sold. The naive forecast repeats the last period's demand.
level: Level
error: Error
naive_error: Naive error
gain: Error cut by
no_gain: not better
bias: Bias
in_band: Within 80% range
accuracy_note: Error is WAPE, the units missed either way as a share of units sold. A positive bias is a forecast too high.
error_by_horizon: Error by how far ahead
error_by_model: Error by model
model: Model
other_models: Other models
daily_ahead: Days ahead
weekly_ahead: Weeks ahead
monthly_ahead: Months ahead
track_record: How the published forecasts really did
forecasts_kept: Forecasts

# Holidays
holidays_lead: ["The latest holiday in the sales.", "The latest {count} holidays in the sales."]
uplift: Units over ordinary days
uplift_note: Against the same weekdays in the four weeks either side.
correlations: What goes with holiday units
correlations_note: >-
  Across the top SKCs; blank where undefined. * is significant at 5% after correcting for many tests.
  Big sellers are stocked deeper, so look at “Given prior sales” too.

# Rankings
top_subcategories: ["Top subcategory", "Top {count} subcategories"]
top_skcs: ["Top SKC", "Top {count} SKCs"]
by_revenue: "By revenue, {first} to {last}"
by_units: "By units, {first} to {last}"
show_all: "Show all {n}"
rank: "#"
revenue: Revenue

# Quotes
quotes_lead: Which open quotes are likely to close, and at what price. Models are scored on quotes that they had not seen.
quote_notes: {}  # The mart's own messages are in English.
quotes_affected: "(Quotes: {n})"
chase: Open quotes most worth chasing
quote: Quote
win_probability: Chance of winning
expected_revenue: Expected revenue
expected_margin: Expected margin
quoted_price: Quoted price
recommended_price: Recommended price
price: Price
price_curve: What the price does
quote_models: Models compared
auc: AUC
log_loss: Log loss
f1: F1
quote_models_note: An AUC of 0.5 is guessing and 1 is perfect. Lower log loss is better.
roc: Telling wins from losses (ROC)
false_positives: Lost quotes called won
true_positives: Won quotes found
calibration: Do the chances come true? (calibration)
share_won: Share really won

# Regional
region: Region
some_regions: "This report holds the largest {shown} of {total} regions. All are in marts.fct_forecast_regional."
reported: Reported
year: Year
regional_error: Backtest error (MAPE) one year ahead, over all regions
drivers_known: Drivers known
drivers_projected: Drivers projected

# Files
file: File
rows_read: Rows read
rows_loaded: Loaded
rows_skipped: Skipped
rows_rejected: Rejected
some_files: "{shown} of {total} files. All are in marts.rpt_input_files."

# Letter
synthetic_letter: The data is synthetic, so this letter says nothing about real demand or accuracy.
dear: To the management,
advise_use: We recommend planning on these forecasts. In backtests they had less error than the naive forecast at every level.
advise_partly: "We recommend these forecasts only in part. In backtests they did not beat the naive forecast at these levels: {levels}."
advise_against: We cannot yet recommend these forecasts over repeating the last period. In backtests they did not beat that naive forecast.
advise_untested: Treat these forecasts as a first estimate. They could not be tested yet.
letter_forecast: The forecast
we_expect: "We expect demand of {units} units from {first} to {last}."
letter_year_up: "That is {change} above sales a year earlier."
letter_year_down: "That is {change} below sales a year earlier."
by_month_list: "Units by calendar month: {amounts}."
leader_list: "The largest subcategories in those months: {amounts}."
we_would_order:
  - "We advise ordering {units} units now, in 1 line."
  - "We advise ordering {units} units now, in {n} lines, of which {short} will probably run short otherwise."
letter_method: The method, and the evidence for it
combines:
  - "The forecast comes from one model: {models}."
  - "The forecast is a weighted blend of {count} models, led by {models}."
weights_tested: The weights come from backtests.
weights_default: The weights are defaults, not learned from your data.
evidence: "Forecasting from past dates, with only what was known then, it missed by this share of units sold:"
level_won: "{level}: {error}, against {naive} for the naive forecast."
level_lost: "{level}: {error}. We did not beat the naive forecast, which missed by {naive}."
letter_limits: Its limits
limit_band: "{level}: {coverage} of actuals fell within the 80% range, and the bias was {bias}."
limit_week: "The error was {first} one week ahead and {last} at {horizon} weeks."
limit_month: "The error was {first} one month ahead and {last} at {horizon} months."
limit_naive_week: "The naive forecast did better there at these weeks ahead: {horizons}."
limit_naive_month: "The naive forecast did better there at these months ahead: {horizons}."
limit_best_model: "In hindsight, one model alone did better there: {model}, with {error}."
limit_short: "It rests on {days} days of sales, too few to show a year's seasons."
limit_history: "It rests on {days} days of sales, and cannot foresee what they do not show."
letter_next: What to improve next
next_high: "{level}: find out why backtests ran {bias} too high, and allow for that meanwhile."
next_low: "{level}: find out why backtests ran {bias} too low, and allow for that meanwhile."
next_daily: Export sales by day or week, for SKC forecasts and orders.
next_stock: Supply stock on hand, for order quantities.
next_recount: Count the stock that is stale or missing, so that those items get orders.
next_holidays: Supply a holiday calendar or set holiday_country. The forecast knows of no holidays.
next_promotions: Supply past and planned promotions. The forecast knows of none.
next_history: Supply two years of sales or more, so that each season is seen twice.
next_track: Build again as new sales arrive, to measure these forecasts against what really sells.
next_review: Review the published forecasts' real errors, under Accuracy, with each new export.

terms:
  skc_daily: SKC by day
  skc_monthly: SKC by month
  store_skc_monthly: Store and SKC by month
  subcategory_daily: Subcategory by day
  store_skc_weekly: Store and SKC by week
  skc_weekly: SKC by week
  subcategory_weekly: Subcategory by week
  subcategory_monthly: Subcategory by month
  published: Published
  naive: Naive
  seasonal_naive: Seasonal naive
  moving_average: Moving average
  gm11: GM(1,1)
  pso_bp: PSO-BP network
  bp: BP network
  bp_lm: BP network (LM)
  rbf: RBF network
  cnn: CNN
  ann: Neural network
  gmm: Gaussian mixture
  logistic: Logistic regression
  boosting: Gradient boosting
  base_rate: Past win rate
  always_won: Always won
  growth: Continued growth
  ridge: Ridge regression
  ets: Exponential smoothing
  theta: Theta
  booster: Gradient boosting
  quantile_net: Quantile network
  tsb: TSB
  adida: ADIDA
  order: Order now
  transfer: Top up from the warehouse
  enough_stock: Enough stock
  awaiting_stock: "Waiting for stock at the warehouse"
  not_worth_ordering: "No order: the minimum is more than it is worth"
  ending: "No order: would arrive after its end date"
  replaced: "No order: replaced by its successor"
  store_closing: "No order: store closing"
  discontinued: "No order: discontinued"
  store_closed: "No order: store closed"
  missing_export: "No order: the store's sales are missing"
  retired: "No order: out of stock for over 13 weeks"
  missing_stock: "No order: stock count missing"
  stale_stock: "No order: stock count stale"
  no_forecast: "No order: never sold here"
  pearson: Pearson
  spearman: Spearman
  kendall: Kendall
  partial: Given prior sales
  tag_price: Tag price
  selling_price: Selling price
  discount: Discount
  inventory: Stock
  age_days: Age
  prior_units: Prior sales
