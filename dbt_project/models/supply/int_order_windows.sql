-- A row for each forecast store and SKC: demand over lead time plus review, which is how long an
-- order placed today must last, and how long the stock will last without one.
with demand as (
    select
        demand.*,
        stock.shelf_units,
        stock.stock_position,
        basis.as_of + cast(ceil(terms.lead_time_days) as integer) + settings.review_days
            as last_day,
        round(7 * {{ trade('basis.as_of + 1', 'last_day', 'demand.pattern') }}, 6) as window_days,
        greatest(least(demand.to_day, window_days) - demand.from_day, 0) as days,
        greatest(least(demand.to_day, 7 * settings.overstock_weeks) - demand.from_day, 0)
            as overstock_days,
        demand.daily_units * (demand.to_day - demand.from_day) as units,
        {{ trade_clock('(basis.as_of + 1)', 'demand.pattern') }} as now
    from {{ ref('int_order_demand') }} as demand
    inner join {{ ref('int_order_terms') }} as terms on demand.skc = terms.skc
    left join {{ ref('int_stock_positions') }} as stock
        on demand.store = stock.store and demand.skc = stock.skc and not stock.is_stale
    cross join {{ ref('raw_settings') }} as settings
    cross join {{ ref('int_order_basis') }} as basis
),

summed as (
    select
        store,
        skc,
        pattern,
        now,
        stock_position,
        sum({{ exact('daily_units * days') }}) as demand_units,
        sum(daily_variance * days order by to_day) as variance_if_independent,
        power(sum(daily_deviation * days order by to_day), 2) as variance_if_in_step,
        sum({{ exact('daily_units * overstock_days') }}) as overstock_demand_units,
        bool_or(is_beyond_horizon and days > 0.0001) as is_beyond_horizon,
        min(from_day + (shelf_units - units_before) / daily_units)
        filter (where units_before + units > shelf_units and shelf_units >= units_before)
            as shelf_days,
        min(from_day + (stock_position - units_before) / daily_units)
        filter (where units_before + units > stock_position and stock_position >= units_before)
            as position_days
    from demand
    group by store, skc, pattern, now, stock_position
),

-- The nudge carries stock that lasts exactly to the end of a day over to the next day of trade.
running_out as (
    select
        *,
        if(position_days < 365, now + position_days / 7 + 0.00001, null) as clock
    from summed
)

-- Weekly quantiles do not add. Variances do, with a term for errors that persist from week to week.
select
    running_out.* exclude (pattern, now, clock),
    date '1900-01-01' + cast(
        7 * floor(clock) + len([done for done in pattern if done <= clock % 1]) - 1 as integer
    ) as stockout_date,
    (1 - errors.week_correlation) * running_out.variance_if_independent
    + errors.week_correlation * running_out.variance_if_in_step as demand_variance
from running_out cross join {{ ref('int_error_correlation') }} as errors
