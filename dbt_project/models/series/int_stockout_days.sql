-- A row for each cutoff, SKC and day on which it was out of stock somewhere, as an interval of the
-- whole business. The levels above the stores read these, which are far fewer than the stores' own.
with weekdays as (
    select
        origin,
        store,
        size,
        isodow(day) as weekday,
        {{ trade('day', 'day', 'pattern') }} as trade,
        {{ trade('day', 'day', 'total_pattern') }} as total_trade
    from {{ ref('int_stores') }}
    cross join unnest([date '2001-01-01' + cast(n as integer) for n in range(7)]) as week (day)
),

days as (
    select
        origin,
        store,
        skc,
        reason,
        lost_a_week,
        {{ each_period('first_day', 'last_day', "'day'") }} as day
    from {{ ref('int_availability') }}
    where is_stockout
),

totals as (
    select
        days.origin,
        days.skc,
        days.day,
        min(days.reason) as reason,
        sum(weekdays.size) as size,
        sum(cast(days.lost_a_week * weekdays.trade as decimal(18, 8))) / max(weekdays.total_trade)
            as lost_a_week
    from days
    inner join weekdays
        on
            days.origin = weekdays.origin
            and days.store = weekdays.store
            and isodow(days.day) = weekdays.weekday
    group by days.origin, days.skc, days.day
)

select
    origin,
    cast(null as varchar) as store,
    skc,
    skcs.subcategory,
    totals.reason,
    totals.day as first_day,
    totals.day as last_day,
    totals.size,
    totals.lost_a_week
from totals inner join {{ ref('int_skcs') }} as skcs using (origin, skc)
