-- A row for each store, SKC and forecast week. A lone store's forecast is the SKC forecast.
with settings as (
    select * from {{ ref('int_settings') }}
),

lone_store as (
    select min(stores.store) as store
    from {{ ref('dim_store') }} as stores
    inner join settings on stores.first_row_date <= settings.seen_through
),

forecasts as (
    select live.* replace (coalesce(live.store, lone_store.store) as store)
    from {{ ref('int_live_forecasts') }} as live cross join settings cross join lone_store
    where live.level = case when settings.has_stores then 'store_skc_weekly' else 'skc_weekly' end
)

select
    store,
    skc,
    subcategory,
    period_start as week_start,
    horizon,
    units,
    p10,
    p50,
    p90,
    sold_units,
    is_top,
    is_backtested,
    as_of
from forecasts
order by store, skc, week_start
