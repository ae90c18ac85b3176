-- A row for each version of a series, input and period with a promotion or an event that names
-- the series or something wider: the input's mean over the period's days and the series' stores.
with campaign_days as not materialized (
    select * from {{ ref('int_campaign_days') }}
),

scoped as (
    select
        *,
        {{ each_scope('versions') }} as scope
    from {{ ref('int_series_versions') }} as versions
),

used as (
    select distinct
        scope,
        input
    from campaign_days
),

inputs as (
    select
        scoped.* exclude (scope, skc, subcategory),
        used.input,
        list(scope order by scope) as scopes
    from scoped inner join used using (scope)
    group by all
),

-- Series that the same rows apply to are worked out once.
numbered as materialized (
    select
        *,
        dense_rank() over (order by input, scopes, store, all_stores_digest) as variant
    from inputs
),

variants as (
    select
        variant,
        input,
        store,
        min(known_on) as origin,
        unnest(any_value(scopes)) as scope
    from numbered
    group by variant, input, store
),

-- A series of all stores reads each one's rows, and every series reads the rows that name none.
places as materialized (
    select
        variants.* replace (stores.store as store),
        count(*) over (partition by variants.variant, variants.scope) as store_count
    from variants inner join {{ ref('int_stores') }} as stores using (origin)
    where variants.store is null
    union all by name
    select
        *,
        1 as store_count
    from variants
    where store is not null
),

store_days as (
    select
        places.variant,
        places.store_count,
        date_day,
        max(campaign_days.amount) as amount
    from places inner join campaign_days using (input, scope, store)
    group by places.variant, places.store_count, store, date_day
),

means as (
    select
        variant,
        date_day,
        {{ exact('sum(amount) / store_count') }} as amount
    from store_days
    group by variant, date_day, store_count
    union all
    select
        variants.variant,
        campaign_days.date_day,
        campaign_days.amount
    from variants inner join campaign_days using (input, scope)
    where campaign_days.store is null
),

days as (
    select
        variant,
        date_day,
        max(amount) as amount
    from means
    group by variant, date_day
),

grains as (
    select distinct
        variant,
        grain
    from numbered
),

periods as (
    select
        variant,
        grains.grain,
        {{ period_start('days.date_day', 'grains.grain', 'week_start_isodow') }} as period_start,
        sum(days.amount) as total
    from days
    inner join grains using (variant)
    cross join {{ ref('int_coverage') }}
    group by all
)

select
    numbered.level,
    numbered.series,
    numbered.known_on,
    numbered.known_until,
    numbered.input,
    periods.period_start,
    periods.total / ({{ period_end('period_start', 'grain') }} - periods.period_start + 1) as amount
from periods inner join numbered using (variant, grain)
