-- A row for each series and day with a planned discount, averaged over the stores.
-- Where promotions overlap the deepest counts. One SKC's promotion is not its subcategory's.
with promotions as (
    select
        *,
        coalesce('skc:' || skc, 'subcategory:' || subcategory, 'all') as scope
    from {{ ref('stg_promotions') }}
),

series as (
    select
        *,
        unnest(['skc:' || skc, 'subcategory:' || subcategory, 'all']) as scope
    from {{ ref('int_series') }}
),

promotion_days as (
    select
        promotions.scope,
        promotions.store,
        promotions.discount,
        dates.date_day,
        dates.week_start,
        dates.month_start
    from promotions
    inner join {{ ref('dim_date') }} as dates
        on dates.date_day between promotions.start_date and promotions.end_date
),

store_days as (
    select
        series.level,
        series.series,
        case
            when series.level = 'subcategory_monthly' then promotion_days.month_start
            else promotion_days.week_start
        end as period_start,
        promotion_days.date_day,
        case when series.store is null then promotion_days.store end as only_store,
        {{ exact('max(promotion_days.discount)') }} as discount
    from series inner join promotion_days on series.scope = promotion_days.scope
    where coalesce(series.store = promotion_days.store, true)
    group by all
)

select
    store_days.level,
    store_days.series,
    store_days.period_start,
    store_days.date_day,
    greatest(
        max(store_days.discount) filter (where store_days.only_store is null),
        sum(store_days.discount) filter (where store_days.only_store is not null)
        / greatest(settings.store_count, count(store_days.only_store))
    ) as discount
from store_days cross join {{ ref('int_settings') }} as settings
group by
    store_days.level,
    store_days.series,
    store_days.period_start,
    store_days.date_day,
    settings.store_count
