-- A row for each level, origin, series and period of the year before: the demand that the origin
-- knew of, for earlier forecasts to be judged by. A large level is stood for by a sample.
with origins as (
    select * from {{ ref('int_origins') }}
),

sampled as (
    select
        level,
        origin,
        series
    from {{ ref('int_series') }}
    qualify row_number() over (partition by level, origin order by md5(series)) <= 2000
),

periods as (
    select distinct
        origins.level,
        origins.origin,
        calendar.period_start
    from origins
    inner join origins as earlier using (level, grain)
    inner join {{ ref('int_periods') }} as calendar using (grain)
    where
        calendar.period_start > greatest(earlier.origin, origins.origin - 364)
        and calendar.period_end <= origins.seen_through
        and calendar.period_start
        <= earlier.origin + cast(earlier.horizon || ' ' || earlier.grain as interval)
),

on_sale as (
    select
        sampled.*,
        period_start,
        coalesce(shares.lost_units, 0) as lost_units
    from sampled
    inner join periods using (level, origin)
    left join {{ ref('int_series_availability') }} as shares
        using (level, origin, series, period_start)
    where coalesce(shares.is_complete and shares.open_share - shares.stockout_share > 0.5, true)
),

sold as (
    select
        level,
        on_sale.origin,
        series,
        period_start,
        {{ total('history.kept_units') }} as units,
        bool_or(history.ignored_units + history.usual_units > 0) as is_ignored
    from on_sale
    inner join {{ ref('int_series_history') }} as history using (level, series, period_start)
    where {{ is_known('history', 'on_sale.origin') }}
    group by level, on_sale.origin, series, period_start
)

select
    on_sale.* exclude (lost_units),
    greatest(coalesce(sold.units, 0), 0) as sold_units,
    sold_units + on_sale.lost_units as demand_units
from on_sale left join sold using (level, origin, series, period_start)
where sold.is_ignored is not true
