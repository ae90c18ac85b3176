-- A row for each store, SKC and day to come in a base period that an adjustment touches: the
-- model's forecast, shared out by the store's weekdays and the daily forecast. Rows with no SKC are
-- for SKCs in no file yet. An SKC with an adjustment for one size has a row for each.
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
        if(bottom.is_bottom, parts.units, parts.new_skc_units) as period_units,
        if(bottom.is_bottom, parts.next_month_units, parts.next_month_new_skc_units) as later_units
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
        {{ each_period('greatest(period_start, seen_through + 1)', 'period_end', "'day'") }} as day,
        date_trunc('month', day) as month_start,
        {{ exact('if(month_start > period_start, later_units, period_units - later_units)') }}
            as units
    from touched
),

stores as (
    select * from {{ ref('int_stores') }} semi join bottom using (origin)
),

business as (
    select any_value(total_pattern) as usual from stores
),

closed as (
    select distinct
        intervals.store,
        {{ each_period('greatest(first_day, seen_through)', 'last_day', "'day'") }} as day
    from {{ ref('int_availability') }} as intervals inner join bottom using (origin)
    where intervals.skc is null
),

daily as (
    select
        forecasts.*,
        origins.by_skc as is_skc
    from {{ ref('fit_forecasts') }} as forecasts
    inner join {{ ref('int_origins') }} as origins using (level, origin)
    where origins.is_live and origins.grain = 'day'
),

weighed as (
    select
        days.*,
        coalesce(stores.pattern, business.usual) as own,
        days.day >= days.start_date and closed.day is null as is_open,
        cast(is_open as integer) * {{ trade('days.day', 'days.day', 'own') }} as trade,
        coalesce(by_skc.units, by_subcategory.units)
        / nullif({{ trade('days.day', 'days.day', 'usual') }}, 0) as busyness
    from days
    cross join business
    left join stores using (store)
    left join closed using (store, day)
    left join daily as by_skc
        on
            by_skc.is_skc
            and days.skc = by_skc.series
            and days.day = by_skc.period_start
    left join daily as by_subcategory
        on
            not by_subcategory.is_skc
            and days.subcategory = by_subcategory.series
            and days.day = by_subcategory.period_start
),

-- The daily forecast counts only in the weeks that it covers whole.
weights as (
    select
        *,
        bool_and(busyness is not null or trade = 0) over one_part as has_days,
        cast(trade * (if(has_days, coalesce(busyness, 0), 1) + 1e-9) + 1e-18 as decimal(38, 18))
            as weight
    from weighed
    window one_part as (partition by store, skc, subcategory, period_start, month_start)
),

shared as (
    select
        *,
        units * weight / sum(weight)
            over (partition by store, skc, subcategory, period_start, month_start) as day_units
    from weights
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
    shared.store,
    skc,
    sizes.sku,
    shared.subcategory,
    shared.day,
    shared.period_start,
    cast(shared.day_units * coalesce(sizes.share, 1) as decimal(28, 9)) as model_units,
    cast(if(shared.trade > 0, 1, 1e-9) * coalesce(sizes.share, 1) as decimal(28, 15))
        as even_weight,
    row_number() over (order by shared.subcategory, skc, sizes.sku, shared.store, shared.day)
        as cell
from shared left join sizes using (skc)
