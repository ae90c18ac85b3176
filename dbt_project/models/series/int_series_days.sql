-- What the bottom level's series did by the day, where sales are daily: a row for each input and
-- span of days, with the span of origins that know it. The inputs are `units`, `off_sale`,
-- `log_price` and those of promotions and events.
{{ config(materialized='view') }}

with bottoms as (
    select * from {{ ref('int_origins') }}
    where has_days
),

prices as (
    select
        store,
        skc,
        start_date as first_day,
        lead(start_date - 1, 1, date '9000-01-01') over in_order as last_day,
        ln(price / first(price) over in_order) as amount
    from {{ ref('int_shelf_prices') }}
    window in_order as (partition by store, skc order by start_date)
),

store_days as not materialized (
    select
        store,
        skc,
        'units' as input,
        sale_date as first_day,
        sum(units) as amount
    from {{ ref('stg_sales') }}
    where units > 0
    group by store, skc, sale_date
    union all by name
    select
        store,
        skc,
        'units' as input,
        sale_date as first_day,
        -units as amount,
        reversed_on as known_on
    from {{ ref('stg_sales') }}
    where reversed_on is not null
    union all by name
    select
        store,
        skc,
        'off_sale' as input,
        day as first_day,
        1 as amount
    from {{ ref('int_ignored_sales') }}
    union all by name
    select
        *,
        'log_price' as input,
        (select min(bottoms.origin) from bottoms) as known_on
    from prices
    where amount != 0
    union all by name
    select
        store,
        skc,
        'off_sale' as input,
        first_day,
        last_day,
        1 as amount,
        origin as known_on,
        origin as known_until
    from {{ ref('int_availability') }} semi join bottoms using (origin)
    where skc is not null and not is_learned_from
    union all by name
    select
        store,
        pairs.skc,
        'off_sale' as input,
        intervals.first_day,
        intervals.last_day,
        1 as amount,
        origin as known_on,
        origin as known_until
    from {{ ref('int_availability') }} as intervals
    semi join bottoms using (origin)
    inner join {{ ref('int_store_skcs') }} as pairs using (origin, store)
    where intervals.skc is null
),

levels as (
    select distinct
        level,
        by_store
    from bottoms
),

versions as (
    select
        *,
        {{ each_scope('versions') }} as scope
    from {{ ref('int_series_versions') }} as versions semi join levels using (level)
    where store is not null
)

select
    levels.level,
    -- A lone store's series is named by its SKC alone.
    if(levels.by_store, days.store || '|', '') || days.skc as series,
    days.input,
    days.first_day,
    coalesce(days.last_day, days.first_day) as last_day,
    cast(days.amount as double) as amount,
    coalesce(days.known_on, days.first_day) as known_on,
    coalesce(days.known_until, date '9000-01-01') as known_until
from store_days as days cross join levels
union all
select
    versions.level,
    versions.series,
    campaigns.input,
    campaigns.start_date as first_day,
    campaigns.end_date as last_day,
    cast(campaigns.amount as double) as amount,
    versions.known_on,
    versions.known_until
from {{ ref('int_campaigns') }} as campaigns
inner join versions using (scope)
where
    (campaigns.store is null or campaigns.store = versions.store) and campaigns.input != 'closed'
