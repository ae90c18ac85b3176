-- A row for each level, origin, series, input and period with a promotion or an event that names
-- the series or something wider: the input's mean over the period's days and the series' stores.
with campaign_days as (
    select * from {{ ref('int_campaign_days') }}
),

store_lists as (
    select
        origin,
        list(store order by store) as stores
    from {{ ref('int_stores') }}
    group by origin
),

scopes as (
    select
        level,
        origin,
        origins.grain,
        series.series,
        series.store,
        unnest(['skc:' || series.skc, 'subcategory:' || series.subcategory, 'all']) as scope
    from {{ ref('int_series') }} as series
    inner join {{ ref('int_origins') }} as origins using (level, origin)
),

used as (
    select distinct
        scope,
        input
    from campaign_days
),

inputs as (
    select
        scopes.* exclude (scope),
        used.input,
        list(scope order by scope) as scopes
    from scopes
    inner join used using (scope)
    group by all
),

-- Series that the same rows apply to, as most do at every origin, are worked out once.
variants as (
    select
        inputs.grain,
        inputs.input,
        inputs.scopes,
        if(inputs.store is null, store_lists.stores, [inputs.store]) as stores,
        list({ 'level': inputs.level, 'origin': origin, 'series': inputs.series }) as members,
        row_number() over () as variant
    from inputs inner join store_lists using (origin)
    group by inputs.grain, inputs.input, inputs.scopes, inputs.store, store_lists.stores
),

-- A null place picks up the rows for all stores.
places as (
    select
        variants.variant,
        variants.input,
        scopes.scope,
        len(variants.stores) as store_count,
        unnest(list_append(variants.stores, null)) as store
    from variants cross join unnest(variants.scopes) as scopes (scope)
),

store_days as (
    select
        places.variant,
        places.store_count,
        places.store,
        campaign_days.date_day,
        max(campaign_days.amount) as amount
    from places
    inner join campaign_days
        on
            places.input = campaign_days.input
            and places.scope = campaign_days.scope
            and places.store is not distinct from campaign_days.store
    group by all
),

days as (
    select
        variant,
        date_day,
        greatest(
            max(amount) filter (where store is null),
            sum(amount) filter (where store is not null) / store_count
        ) as amount
    from store_days
    group by variant, date_day, store_count
),

periods as (
    select
        variant,
        {{ period_start('days.date_day', 'variants.grain', 'week_start_isodow') }} as period_start,
        sum({{ exact('days.amount') }}) as total
    from days inner join variants using (variant) cross join {{ ref('int_settings') }}
    group by all
)

select
    unnest(variants.members, recursive := true),  -- noqa: AL03
    variants.input,
    periods.period_start,
    periods.total / ({{ period_end('period_start', 'grain') }} - periods.period_start + 1) as amount
from periods inner join variants using (variant)
