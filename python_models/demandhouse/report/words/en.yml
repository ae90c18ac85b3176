# A [singular, plural] pair is chosen by the sentence's count. zh.yml has the same keys.
locale: en-GB
date_format: d MMM y
day_ticks: "%-d %b"
tick_unit: ""
month_ticks: "%b %Y"
pair: "{name} ({figure})"

# Frame
title: Demand outlook
synthetic: Synthetic demo data
as_of: "Forecast as of {day}"
footer: "Written by Demandhouse on {day}. Money is in the currency of your files. Goods sold by weight count in your files' unit."
orders: Orders
forecasts: Forecasts
accuracy: Accuracy
holidays: Holidays
rankings: Rankings
quotes: Quotes
regional: Regional demand
letter: Recommendation
comma: ", "
named_figure: "{name}: {figure}"
plan: Plan
data_read: Data read
stand_ins:
  store: {all: All stores}
  subcategory: {unknown: No subcategory}
  region: {all: All regions}

# Overview
unit: units
will_sell: What will sell
over_week: ["In the week of {first} to {last}.", "In the {count} weeks from {first} to {last}."]
over_month: ["In the month of {first} to {last}.", "In the {count} months from {first} to {last}."]
already_sold: "{units} have already sold."
year_up: "Demand is {change} above a year earlier, counting sales lost to stock-outs."
year_down: "Demand is {change} below a year earlier, counting sales lost to stock-outs."
to_order: What to order now
order_size: ["In 1 order line.", "In {n} order lines."]
order_size_and_cost: ["In 1 order line, costing {cost}.", "In {n} order lines, costing {cost}."]
needs_stock: Add an inventory file with stock on hand to get order quantities.
needs_fresh_stock: No product on sale has a recent stock count, so nothing is ordered.
past_error: How far off we have been
not_backtested: "There is too little history for a backtest, so accuracy is unknown."
since_last: Since the last forecast
changed_since: "On the forecast of {day}, over the periods in both."
biggest_move: "Largest move: {name}, {units} units."
nothing_to_compare: No earlier forecast covers these dates. Build again with newer sales to see what moved.
total_by_week: "All products, units a week"
total_by_month: "All products, units a month"
problems: Check the data
earlier_release: An earlier release built this warehouse, so parts of the report are empty. Build it again.
no_problems: No data problems found.
old_export: "The export is old: its last sales are from {day}, {days} days ago. Export again before ordering."
earlier_as_of: "The forecast is set to {day}. Later sales are shown only for comparison."
missing_export: ["1 day of sales is missing, and was not learned from.", "{n} days of sales are missing, and were not learned from."]
silent_store: "Store {store} has no sales from {start} on. If it traded, export its sales again."
silent_shop: "There are no sales from {start} on. If you traded, export the sales again."
later_lines: "Sales lines dated {start} come after the last day of trading, and were not learned from."
rejected_rows: ["1 row could not be read. See rpt_rejected_rows.", "{n} rows could not be read. See rpt_rejected_rows."]
over_a_year_lines: ["1 order line buys over a year's demand, to reach a minimum or pack.", "{n} order lines buy over a year's demand, to reach a minimum or pack."]
stale_lines: ["1 item gets no order because its stock count is stale.", "{n} items get no order because their stock counts are stale."]
uncounted_lines: ["1 item with demand gets no order because it has no stock count.", "{n} items with demand get no order because they have no stock count."]
unlaunched: "Products yet to launch make up {units} ({share})."
unlisted: "Of those, {units} are an allowance for launches that are in no file yet."
same_stores: ["That is for the 1 store that trades in both years.", "That is for the {count} stores that trade in both years."]
moved_holidays: "Holidays in only one of the two spans: {names}."
cost_leaves_out: ["That leaves out 1 line with no cost.", "That leaves out {count} lines with no cost."]
short_count: "Running short: {n}."
over_count: "Overstocked: {n}."
score_won: "{error} error, against {naive} for the naive forecast."
score_lost: "{error} error, no better than the naive forecast's {naive}."
total_basis_week: ["The {periods}-week total, in 1 backtest: ", "The {periods}-week total, in {count} backtests: "]
total_basis_month: ["The {periods}-month total, in 1 backtest: ", "The {periods}-month total, in {count} backtests: "]
level_basis: ["{level}, {ahead} ahead, in 1 backtest: ", "{level}, {ahead} ahead, in {count} backtests: "]
ahead_daily: ["1 day", "1 to {count} days"]
ahead_weekly: ["1 week", "1 to {count} weeks"]
ahead_monthly: ["1 month", "1 to {count} months"]
total_untested: This total could not be backtested.
no_longer_tested: No longer span could be tested.
levels_won: "Better than naive at {won} of {n} levels."
but_not_in_total: But the total did not beat it.
see_findings: See each one
finding_line: "{name}: {n}. {effect}"

# Orders
orders_lead: "Each order lasts from its arrival until the next one's, {days} days later. The typical line aims for a {service} chance of not running short in that time. The forms to send are in {file}."
product: Product
order: Order
cost: Cost
on_hand: On hand
on_order: On order
safety_stock: Safety stock
class: Class
money_at_stake: At stake
units: Units
runs_out: Runs out
cover: Weeks of cover
over_a_year: over 52
supplier: Supplier
no_supplier: (no supplier)
lines: Lines
outcome: Outcome
lines_list: Order lines
lines_note: "Open a line to see its arithmetic, or change the status to see what got no order. Class A sells the most and C the least; X is the steadiest and Z the most erratic."
suppliers_list: Order by supplier
transfers_list: Transfers
transfers_note: The order counts on the top-ups from a warehouse. Moves between stores are suggestions.
shortages_list: Running short
shortages_note: "Sales likely to be lost before the next review's order could arrive, if nothing is ordered now. The soonest come first."
overstocks_list: Overstocked
overstocks_note: "Stock well beyond the forecast, at cost where that is known."
late_orders_list: Late purchase orders
late_orders_note: "They are still expected, and the order counts on them."
status: Status
kind: Kind
units_short: Units short
units_over: Units over
no_cost: no cost
move_note: One store's surplus would cover the other's shortage. The order does not count on this move.
show_working: Show the arithmetic
demand_until: "Demand until {day}"
past_forecast: "Beyond the forecast, its average stands in."
lost_until: "Lost before delivery on {day}"
returns_resold: Returns that can be sold again
for_service: "For a {service} chance of not running short"
on_shelf: On the shelf now
counted: "{units} counted on {day}"
received_since: "{units} received since"
sold_since: "{units} sold since"
at_least_zero: and never below 0
owed: Owed to customers
due_in_time: Due in time
of_on_order: "Of {units} on order"
in_its_stores: In its stores, with today's top-ups
topped_up: Today's top-up
sent_today: Sent to its stores today
spare: Stock beyond what is needed
unfilled: "Needed, but not bought or sent here"
to_packs: For the minimum and whole packs
pack_terms: "Packs of {pack} and at least {least}, for all places together"
skc_pack_terms: "Packs of {pack}, and at least {least} for all sizes together"
last_digits: Rounding of these figures
top_up_units: Top-up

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
plus_owed: "Owed to customers (+)"
plus_safety_stock: "Safety stock (+)"
less_lost: "Lost before delivery (−)"
less_returned: "Returns (−)"
less_shelf: "On the shelf (−)"
less_due: "Due in time (−)"
less_pooled: "In its stores (−)"
plus_rounding: "Minimum and packs (+)"
warning: Check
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
forecasts_lead: "The forecast is expected demand. The shaded range aims to hold 80% of periods, and each chart says how many it really held. The dotted line is what the latest backtest before each period forecast, without seeing those sales."
subcategory: Subcategory
show: Show
by_week: Weeks
by_month: Months
find_skc: Find an SKC
search_hint: Code, name or subcategory
no_match: No SKC matches.
more_matches: "Show more of the other {n}"
some_skcs: "This report draws {shown} of {total} SKCs: top sellers, large orders and stock exceptions first, then the largest forecasts. All are in marts.fct_forecast_skc_weekly."
some_subcategories: "This report holds the {shown} of {total} subcategories that matter most. All are in the marts."
sold: Sold
forecast: Forecast
backtest: Backtest
range: 80% range
holiday: Holiday
sales_missing: Some sales are missing
order_now: "Order {units}"
why: Why this number
part: Part
base_level: Base level
sold_so_far: Already sold
season_effect: Season
holiday_effect: Holidays
event_effect: Events
price_effect: Planned prices
promotion_effect: Planned promotions
adjustment_effect: Adjustments
new_skc_effect: Allowance for unlisted launches
total_of_weeks: "{n}-week forecast"
total_of_months: "{n}-month forecast"
rests_on_weeks: "Weeks of history behind it: {n}."
rests_on_months: "Months of history behind it: {n}."
rests_on_others: It has no history of its own yet.
period_by_period: The forecast
period_from: Starting
skc_is: "An SKC is one style in one colour, in all its sizes."
match_count: ["1 match. Choose it to open it.", "{n} matches. Choose one to open it."]
no_such_code: No product has exactly this code. Search above for one like it.
not_in_report: It is not among the rows that this report holds. Look for it in the marts.
not_drawn: "It has a forecast, but this report has no room to draw it. See marts.fct_forecast_skc_weekly."
not_goods: "It is not goods, so it is not forecast."
is_discontinued: "It is discontinued, so it is not forecast."
never_sold: "It has never sold and has no launch date within the forecast, so it is not forecast."
not_forecast: "It is no longer on sale, so it is not forecast."
week_of: "Week of {day}"
series_basis_week: ["This one, up to week {horizon}, in 1 backtest: ", "This one, up to week {horizon}, in {count} backtests: "]
series_basis_month: ["This one, up to month {horizon}, in 1 backtest: ", "This one, up to month {horizon}, in {count} backtests: "]
series_untested: This one has no backtest with sales to score.
band_held: "The range held {coverage} of backtested periods at this level ({level})."
band_untested: The range has not been tested.
forecast_units: Forecast
top_up_now: "Top up {units}"
short_by: "Running short by {units}"
over_by: "Overstocked by {units}"
stock_by_store: Stock by store and size
store_and_size: Store and size
stock_may_be_cut: "This report holds only some of the stock lines, so places may be missing here."
projection: "Projected stock, with the orders that will follow"
closing_stock: Stock at the week's end
arriving: Coming in
lost_sales: Lost sales
out_of_stock: Out of stock
lost_in_period: "Out of stock: about {units} lost"
stockouts_list: Out of stock
and_earlier: "and {n} earlier"
promotion: Promotion
adjustment: Adjustment
percent_off: "{share} off"

# Plan
plan_and_budget: The plan against the budget
plan_note: Revenue is net of discounts and returns. Units are before returns, and count orders that were later reversed.
revenue_basis_total: ["Total revenue by month, in 1 backtest: ", "Total revenue by month, in {count} backtests: "]
revenue_basis_subcategory: ["A subcategory's revenue by month, in 1 backtest: ", "A subcategory's revenue by month, in {count} backtests: "]
month: Month
planned_month: plan
planned_revenue: Plan
actual_revenue: Actual
budget: Budget
on_budget: On budget
last_year: Last year
margin: Margin
purchases: Purchases
plan_partial: "* Leaves out products with no cost, or subcategories with no budget."
plan_shared: † No budget was set for this subcategory. This is its share of the whole business's.
promotions_list: Promotions
promotions_note: "What each past promotion did, and what each planned one should do. Net units leave out what it took from other products and later weeks. * leaves out products with no cost."
applies_to: For
everything: Everything
first_day: From
last_day: To
discount: Discount
lift: Lift
net_units: Net units
margin_gain: Margin gained
best_discount: Best discount
adjustments_list: Adjustments
adjustments_note: "Each is scored against the model alone, once its periods have sold."
action_set: "Set to {value}"
action_add: "Add {value}"
action_multiply: "Multiply by {value}"
action_ignore: Ignore these sales
author: Author
did_it_help: Did it help?
helped: Helped
did_not_help: Did not help
not_scored_yet: Not scored
adjustment_scores_list: Whether adjustments helped
adjustment_scores_note: "Units missed with and without them, by reason and by author."
grouped_by: Grouped by
not_given: "(not given)"
adjustment_count: Adjustments
periods_scored: Periods
model_error: Model's error
plan_error: Adjusted error
season_end_list: Left at the end of the season
season_end_note: "The markdown is the smallest that would clear it. * rests on a usual response to price, not on your sales."
leftover: Units left
markdown: Markdown
cannot_clear: none would clear it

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
accuracy_note: "Error is WAPE, the units missed either way as a share of units sold. A positive bias is a forecast too high."
error_by_horizon: Error by how far ahead
error_by_model: Error by model
model: Model
other_models: Other models
daily_ahead: Days ahead
weekly_ahead: Weeks ahead
monthly_ahead: Months ahead
track_record: How the published forecasts really did
track_record_note: A week or month that had begun when it was forecast is left out.
forecasts_kept: Forecasts
level_scope: ["{series} series, {ahead} ahead, in 1 backtest.", "{series} series, {ahead} ahead, in {count} backtests."]
series_count: Series
horizon: Ahead
backtests: Backtests
figures_scored: Figures scored
fell_back: "{model}: not scored, as a stand-in made {share} of its forecasts"
partly_fell_back: "{model}, with a stand-in for {share} of its forecasts"

# Holidays
holidays_lead: ["The latest holiday in the sales.", "The latest {count} holidays in the sales."]
uplift: Units over ordinary days
uplift_note: Against the same weekdays in the four weeks either side.
correlations: What goes with holiday units
correlations_note: "Each cell is a correlation across the top SKCs: near 1 (blue), those with more of that factor sold more in the holiday; near −1 (amber), less. It shows no cause. * is significant at 5% after correcting for many tests, and a blank is undefined. Big sellers are stocked deeper, so look at “Given prior sales” too."
over_skcs: "{figure}, over {n} SKCs"

# Rankings
top_subcategories: ["Top subcategory", "Top {count} subcategories"]
top_skcs: ["Top SKC", "Top {count} SKCs"]
by_revenue: "By revenue, {first} to {last}"
by_units: "By units, {first} to {last}"
show_all: "Show all {n}"
rank: "#"
revenue: Revenue

# Quotes
quotes_lead: "Which open quotes are likely to close, and at what price. Models are scored on quotes that they had not seen."
quote_notes: {}  # The mart's own messages are in English.
quotes_affected: "(Quotes: {n})"
quote: Quote
win_probability: Chance of winning
expected_revenue: Expected revenue
expected_margin: Expected margin
quoted_price: Quoted price
recommended_price: Recommended price
price: Price
price_curve: What the price does
auc: AUC
log_loss: Log loss
f1: F1
quote_models_note: "An AUC of 0.5 is guessing and 1 is perfect. Lower log loss is better. F1, from 0 to 1, balances how many wins were found against how many calls of a win were right."
roc: Telling wins from losses (ROC)
false_positives: Lost quotes called won
true_positives: Won quotes found
calibration: Do the chances come true? (calibration)
share_won: Share really won
verdict_latest: "Tested on the newest {n} deals, from what was known before them, "
verdict_out_of_fold: "Tested on {n} closed quotes in random folds, which can't show a drift over time, "
quotes_won: "the chances beat the past win rate: log loss {loss} against {base}."
quotes_lost: "the chances did not beat the past win rate: log loss {loss} against {base}."
quotes_ranked: "They told wins from losses with an AUC of {auc}."
quotes_unranked: "They hardly told wins from losses (AUC {auc}), so do not pick quotes by them."
open_quotes_list: "Open quotes, the most worth chasing first"
account: Account
category: Category
quote_date: Date
quoted_chance: Its chance
recommended_chance: Its chance there
test_latest: "The newest {n} deals"
test_out_of_fold: "All {n} closed quotes, in random folds"
test_note_latest: This test is the most like your open quotes.
test_note_out_of_fold: "Random folds mix old deals with new, and so flatter the models."
calibration_error: Chances off by
price_curve_note: Curves are drawn for the hundred quotes most worth chasing whose price we would act on.

# Regional
region: Region
reported: Reported
year: Year
regional_error: "Backtest error for each year ahead, over all regions"
drivers_known: "Published, drivers known"
drivers_projected: "Published, drivers projected"
regional_lead: "This forecasts the column “{measure}” of your regional file, a year at a time and in that column's own unit."
regions_left_out: ["1 region is left out, as it has no figure. The list below names it.", "{n} regions are left out, as they have no figure. The list below names them."]
regions_list: Regions
regional_note: "Error is MAPE, the mean miss as a share of the actual. Green beat the naive forecast, which repeats the last year. Without a scenario for the drivers, the second row applies."
years_ahead: Years ahead
last_reported: Last figure in
next_year: The year after
final_year: Forecast to
change: Change

# Files
file: File
rows_loaded: Rows loaded
rows_skipped: "Skipped, and why"
rows_rejected: Rejected
files_list: Files
files_note: "A skipped row is no record, such as a blank line or a total, or is left out by rule. A rejected one could not be read."
skipped_other: "another {header}"
skipped_no: "no {header}"
findings_list: Findings
findings_note: None of these stopped the build. They are the rows of marts.rpt_data_quality.
finding: Finding
detail: Detail
skip_reasons:
  blank: blank lines or cells
  total: totals
  repeated header: repeated headers
  heading: headings
  note: notes
  cancelled: cancelled
  duplicate: duplicates
  overlap: also in another export
  unknown period: no known period
findings:
  gap: {name: Gaps in the sales, effect: They were taken as closures or missing exports.}
  silent_store: {name: Stores with no recent sales, effect: "If they traded, export their sales again."}
  later_lines: {name: Sales after the last day of trading, effect: They were not learned from.}
  shock: {name: Unusual periods, effect: Seasons leave them out.}
  failed_forecaster: {name: Models that failed, effect: The moving average stood in.}
  unknown_skc: {name: SKCs not in the product file, effect: They are forecast without its details.}
  unmatched_code: {name: "Unknown codes in promotions, prices or events", effect: Those rows have no effect.}
  sold_while_closed: {name: Stores that sold on a day listed as closed, effect: Check the events file.}
  outlier: {name: Unusually large sales, effect: They are kept.}
  stale_stock: {name: Items in stock that have long not sold, effect: Check that the stock is real.}
  missing_revenue: {name: Files with lines that have no money, effect: Revenue is too low by them.}
  no_code: {name: Files with lines that have no product code, effect: Check how they were counted.}
  unread_column: {name: Columns that were not read, effect: Map them if they matter.}
  order_total: {name: Columns that hold whole orders' totals, effect: They are not taken as a line's revenue.}
  order_without_lines: {name: Orders with no lines, effect: Their goods are not counted.}
  printed_total: {name: Printed totals that differ from the rows, effect: Check that the export is whole.}
  undated_stock: {name: Stock files with no dates, effect: Their day was inferred.}
  assumed_warehouse: {name: Places taken to be warehouses, effect: "If one is a store, set its kind in the store file."}
  dropped_orders: {name: Purchase orders that a newer export leaves out, effect: They are taken as cancelled.}
  late_orders: {name: Late purchase order lines, effect: They are still expected.}
  unmatched_order: {name: Purchase orders for an unknown code or place, effect: Check their codes.}
  later_stock: {name: Stock counts that came too late to use, effect: Add the sales up to their day.}
  one_cost: {name: Holding or shortage costs given alone, effect: Those items are ordered by service level.}
  idle_adjustment: {name: Adjustments that change nothing, effect: Check their codes and dates.}
  idle_link: {name: Successors or look-alikes that do nothing, effect: Check their codes and launch dates.}
  unmatched_budget: {name: Budget rows that could not be used, effect: Check their subcategories and totals.}

# Lists
any: All
search: Search
download: Download
swipe: Scroll sideways for more →
list_limit: "This list holds the first {shown} of {total} rows. All are in the marts."
list:
  info: _START_ to _END_ of _TOTAL_
  infoEmpty: No rows
  infoFiltered: "(_MAX_ unfiltered)"
  zeroRecords: Nothing matches.
  lengthMenu: _MENU_ a page
  aria: {orderable: ': sort', orderableReverse: ': reverse', orderableRemove: ': unsort', paginate: {next: Next, previous: Previous}}

# Letter
synthetic_letter: "The data is synthetic, so this letter says nothing about real demand or accuracy."
dear: To the management,
advise_use: We recommend planning on these forecasts. In backtests they had less error than the naive forecast at every level.
advise_partly: "We recommend these forecasts only in part. In backtests they did not beat the naive forecast for: {levels}."
advise_against: We cannot yet recommend these forecasts over repeating the last period. In backtests they did not beat that naive forecast.
advise_untested: Treat these forecasts as a first estimate. They could not be tested yet.
letter_forecast: The forecast
we_expect: "We expect demand of {units} units from {first} to {last}."
by_month_list: "Units by month: {amounts}."
leader_list: "By subcategory: {amounts}."
we_would_order: ["We advise ordering {units} units now, in 1 line.", "We advise ordering {units} units now, in {n} lines."]
letter_method: The method, and the evidence for it
combines:
  - "The forecast comes from one model: {models}."
  - "The forecast is a weighted blend of {count} models, led by {models}."
weights_tested: The weights come from backtests.
weights_default: "The weights are defaults, not learned from your data."
evidence: "Forecasting from past dates, with only what was known then, it missed by this share of units sold:"
letter_limits: Its limits
limit_band: "{level}: {coverage} of actuals fell within the 80% range, and the bias was {bias}."
limit_week: "The error was {first} one week ahead and {last} at {horizon} weeks."
limit_month: "The error was {first} one month ahead and {last} at {horizon} months."
limit_naive_week: "The naive forecast did better there at these weeks ahead: {horizons}."
limit_naive_month: "The naive forecast did better there at these months ahead: {horizons}."
limit_best_model: "In hindsight, one model alone did better there: {model}, with {error}."
limit_short: "The forecast rests on {days} days of sales, too few to show a year's seasons."
limit_one_year: "The forecast rests on {days} days of sales. It has seen some seasons only once, and backtests could not test those."
limit_history: "It rests on {days} days of sales, and cannot foresee what they do not show."
letter_next: What to improve next
next_high: "{level}: find out why backtests ran {bias} too high."
next_low: "{level}: find out why backtests ran {bias} too low."
next_daily: Export sales by day or week, for SKC forecasts and orders.
next_stock: Supply stock on hand, for order quantities.
next_recount: Count the stock that is stale or missing, so that those items get orders.
next_holidays: Supply a holiday calendar or set holiday_country. The forecast knows of no holidays.
next_promotions: Supply past and planned promotions. The forecast knows of none.
next_history: Supply two years of sales or more, so that each season is seen twice.
next_track: "Build again as new sales arrive, to measure these forecasts against what really sells."
next_review: "Review the published forecasts' real errors, under Accuracy, with each new export."
print_letter: Print the letter
letter_title: "Demand outlook: {business}"
other_subcategories: "the other {n}"
would_run_short: ["With no order, 1 item will probably run short.", "With no order, {n} items will probably run short."]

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
  stand_in: A simple stand-in for models with too little to learn from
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
  drift: Long-run growth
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
  over_a_year: The minimum or pack buys over a year's demand
  not_needed_yet: No order needed yet
  shortage: Running short
  overstock: Overstocked
  awaiting_stock: "Waiting for stock at the warehouse"
  not_worth_ordering: "No order: the minimum is more than it is worth"
  ending: "No order: would arrive after its end date"
  replaced: "No order: replaced by its successor"
  store_closing: "No order: store closing"
  clearing: "No order: being cleared below cost"
  not_stocked: "No order: not a stock item"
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
  week: All products over the weeks
  month: All products over the months
  top_up: Top-up
  move: Suggested move
  paid: Paid
  did_not_pay: Did not pay
  not_judged: "Over, not judged"
  planned: Planned
  planned_on_prior: "Planned, on a usual lift"
  applied: Applied
  past: Over
  unmatched: Matches nothing
  beyond_horizon: After the forecast ends
  outside_sales: No sales in its span
  overruled: Overruled by a narrower one
  nothing_to_multiply: The forecast is zero
  optimised: Best price
  discount_jump: "Price kept: discounts can't be trusted"
  no_price_response: "Price kept: discounts did not win more"
  few_prices: "Price kept: too few prices"
  floor_above_range: Floor above every price seen
  no_price: No list price
  is_forecast: Forecast
  no_figure: "Left out: no figure"
