-- A row for each forecast store and SKC: demand over lead time plus review, which is how long an
-- order placed today must last, and how long the stock will last without one.
with demand as (
    select
        demand.* replace (coalesce(demand.units_before, 0) as units_before),
        stock.shelf_units,
        stock.stock_position,
        case
            when skcs.lead_time_days >= 0 then skcs.lead_time_days else settings.lead_time_days
        end + settings.review_days as window_days,
        greatest(least(demand.to_day, window_days) - demand.from_day, 0) as days,
        greatest(least(demand.to_day, 7 * settings.overstock_weeks) - demand.from_day, 0)
            as overstock_days,
        demand.daily_units * (demand.to_day - demand.from_day) as units
    from {{ ref('int_order_demand') }} as demand
    inner join {{ ref('dim_skc') }} as skcs on demand.skc = skcs.skc
    left join {{ ref('int_stock_positions') }} as stock
        on demand.store = stock.store and demand.skc = stock.skc and not stock.is_stale
    cross join {{ ref('raw_settings') }} as settings
),

summed as (
    select
        store,
        skc,
        window_days,
        stock_position,
        sum({{ exact('daily_units * days') }}) as demand_units,
        sum(daily_variance * days order by to_day) as variance_if_independent,
        power(sum(daily_deviation * days order by to_day), 2) as variance_if_in_step,
        sum({{ exact('daily_units * overstock_days') }}) as overstock_demand_units,
        bool_or(is_beyond_horizon and days > 0) as is_beyond_horizon,
        min(from_day + (shelf_units - units_before) / daily_units)
        filter (where units_before + units > shelf_units and shelf_units >= units_before)
            as shelf_days,
        min(from_day + (stock_position - units_before) / daily_units)
        filter (where units_before + units > stock_position and stock_position >= units_before)
            as position_days
    from demand
    group by store, skc, window_days, stock_position
)

-- Weekly quantiles do not add. Variances do, with a term for errors that persist from week to week.
select
    summed.*,
    (1 - basis.week_correlation) * summed.variance_if_independent
    + basis.week_correlation * summed.variance_if_in_step as demand_variance
from summed cross join {{ ref('int_order_basis') }} as basis
