-- A row for each store, SKC and day to come in a base period that an adjustment touches: the
-- model's forecast. Rows with no SKC are for SKCs in no file yet. An SKC with an adjustment for one
-- size has a row for each.
with bottom as (
    select * exclude (horizon) from {{ ref('int_origins') }}
    where is_live and is_base_grain and (is_bottom or not by_skc)
),

adjustments as (
    select * from {{ ref('stg_adjustments') }}
    where action != 'ignore'
),

parts as (
    select
        origin,
        bottom.seen_through,
        series.store,
        series.skc,
        series.subcategory,
        series.start_date,
        parts.period_start,
        {{ period_end('parts.period_start', 'bottom.grain') }} as period_end,
        parts.day_units
    from {{ ref('fit_forecasts') }} as parts
    inner join bottom using (level, origin)
    inner join {{ ref('int_series') }} as series using (level, origin, series)
    where (bottom.is_bottom or parts.new_skc_units > 0) and exists (select 1 from adjustments)
),

scoped as (
    select
        *,
        {{ each_scope('parts') }} as scope
    from parts
),

touched as (
    select distinct scoped.* exclude (scope)
    from scoped
    inner join adjustments on {{ scope_of('adjustments') }} = scoped.scope
    where
        adjustments.start_date <= scoped.period_end
        and adjustments.end_date >= scoped.period_start
),

days as (
    select
        *,
        {{ each_period('greatest(period_start, seen_through + 1)', 'period_end', "'day'") }} as day
    from touched
),

-- SKCs in no file yet have no store, and can sell while any is open.
open_days as (
    select distinct
        unnest([store, null]) as store,
        day
    from {{ ref('int_trading_days') }} semi join bottom using (origin)
    where share > 0
),

sizes as (
    select
        skc,
        sku,
        size_share / sum(size_share order by sku) over (partition by skc) as share
    from {{ ref('dim_sku') }}
    where skc in (select if(adjustments.sku is null, null, adjustments.skc) from adjustments)
)

select
    days.store,
    skc,
    sizes.sku,
    days.subcategory,
    days.day,
    days.period_start,
    cast(
        days.day_units[days.day - days.period_start + 1] * coalesce(sizes.share, 1)
        as decimal(28, 9)
    ) as model_units,
    cast(
        if(days.day >= days.start_date and open_days.day is not null, 1, 1e-9)
        * coalesce(sizes.share, 1) as decimal(28, 15)
    ) as even_weight,
    row_number() over (order by days.subcategory, skc, sizes.sku, days.store, days.day) as cell
from days
left join sizes using (skc)
left join open_days on days.day = open_days.day and days.store is not distinct from open_days.store
