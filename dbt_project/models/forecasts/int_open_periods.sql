-- A row for each series whose first forecast period had begun at the origin: what has sold so far,
-- and the share of the period still to come.
with origins as (
    select * from {{ ref('int_origins') }}
),

open_periods as (
    select
        origins.level,
        origins.origin,
        origins.seen_through,
        periods.period_start,
        sum(
            case origins.grain when 'week' then shares.week_share else shares.month_share end
            order by shares.date_day
        ) as remaining_share
    from origins
    inner join {{ ref('int_periods') }} as periods
        on
            origins.grain = periods.grain
            and origins.seen_through between periods.period_start and periods.period_end - 1
    inner join {{ ref('int_day_shares') }} as shares
        on
            origins.cutoff = shares.cutoff
            and shares.date_day between origins.seen_through + 1 and periods.period_end
    group by origins.level, origins.origin, origins.seen_through, periods.period_start
)

select
    open_periods.level,
    open_periods.origin,
    series.series,
    open_periods.period_start,
    open_periods.remaining_share,
    -- A reversed order is no demand, and a sale that was lost cannot be made now.
    coalesce(sum({{ exact('history.demand_units - history.lost_units') }}), 0) as sold_units
from open_periods
inner join {{ ref('int_series') }} as series
    on open_periods.level = series.level and open_periods.origin >= series.known_on
left join {{ ref('int_series_history') }} as history
    on
        series.level = history.level
        and series.series = history.series
        and open_periods.period_start = history.period_start
        and open_periods.seen_through >= history.known_on
group by
    open_periods.level,
    open_periods.origin,
    series.series,
    open_periods.period_start,
    open_periods.remaining_share
