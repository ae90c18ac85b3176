-- A row for each level, origin, series and period with a planned discount, averaged over its days
-- and the stores. Where promotions overlap the deepest counts. An SKC's is not its subcategory's.
with promotion_days as (
    select
        coalesce('skc:' || promotions.skc, 'subcategory:' || promotions.subcategory, 'all')
            as scope,
        promotions.store,
        promotions.discount,
        dates.date_day
    from {{ ref('stg_promotions') }} as promotions
    inner join {{ ref('dim_date') }} as dates
        on dates.date_day between promotions.start_date and promotions.end_date
),

store_counts as (
    select
        origin,
        count(*) as stores
    from {{ ref('int_stores') }}
    group by origin
),

-- Most series are the same at every origin, and are worked out once.
series as (
    select
        level,
        origins.grain,
        series.series,
        series.store,
        ['skc:' || series.skc, 'subcategory:' || series.subcategory, 'all'] as scopes,
        store_counts.stores,
        list(origin order by origin) as origins
    from {{ ref('int_series') }} as series
    inner join {{ ref('int_origins') }} as origins using (level, origin)
    inner join store_counts using (origin)
    group by all
),

variants as (
    select
        *,
        row_number() over (order by level, series, origins) as variant
    from series
),

store_days as (
    select
        scoped.variant,
        scoped.stores,
        promotion_days.date_day,
        if(scoped.store is null, promotion_days.store, null) as only_store,
        {{ exact('max(promotion_days.discount)') }} as discount
    from (select *, unnest(scopes) as scope from variants) as scoped  -- noqa: LT09, ST05
    inner join promotion_days using (scope)
    where coalesce(scoped.store = promotion_days.store, true)
    group by all
),

days as (
    select
        variant,
        date_day,
        greatest(
            max(discount) filter (where only_store is null),
            sum(discount) filter (where only_store is not null)
            / greatest(stores, count(only_store))
        ) as discount
    from store_days
    group by variant, date_day, stores
),

periods as (
    select
        variant,
        {{ period_start('days.date_day', 'variants.grain', 'week_start_isodow') }} as period_start,
        sum({{ exact('days.discount') }}) as discount_days
    from days inner join variants using (variant) cross join {{ ref('int_settings') }}
    group by all
)

select
    variants.level,
    unnest(variants.origins) as origin,
    variants.series,
    periods.period_start,
    periods.discount_days / ({{ period_end('period_start', 'grain') }} - periods.period_start + 1)
        as planned_discount
from periods inner join variants using (variant)
