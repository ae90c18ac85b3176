-- One row, or none without sales: the forecast that orders rest on, and the day they are placed.
with settings as (
    select
        resolved.*,
        raw.stock_max_age_days
    from {{ ref('int_coverage') }} as resolved cross join {{ ref('raw_settings') }} as raw
),

recent_counts as (
    select
        stock.stock_date,
        count(*) as lines
    from {{ ref('stg_inventory') }} as stock cross join settings
    where
        stock.on_hand is not null
        and stock.stock_date between settings.as_of - 31 and settings.as_of + 35
        and settings.as_of >= settings.last_day
    group by stock.stock_date
),

-- The latest stock count dates the order, unless it has under half the lines of the largest.
today as (
    select max(stock_date) as counted_on
    from recent_counts
    where 2 * lines >= (select max(largest.lines) from recent_counts as largest)
),

places as (
    select bool_or(is_in_total) as is_in_total from {{ ref('int_stock_places') }}
)

select
    settings.as_of,
    settings.seen_through,
    origins.level,
    origins.grain,
    origins.origin,
    places.is_in_total,
    greatest(settings.as_of + 1, today.counted_on) as order_date,
    {{ period_start('order_date', "'week'", 'settings.week_start_isodow') }} as first_week,
    greatest(settings.as_of, today.counted_on) as counted_through,
    settings.as_of < settings.last_day as is_backtest,
    if(is_backtest, settings.as_of, order_date) as received_through,
    order_date - 1 - settings.stock_max_age_days as fresh_from
from {{ ref('int_origins') }} as origins cross join settings cross join today cross join places
where
    origins.is_live
    and origins.is_base_grain
    and origins.by_skc
    and if(places.is_in_total, not origins.by_store, origins.is_bottom)
