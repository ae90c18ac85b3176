-- A row for each daily series, day, and day on which part of its figures became known, summed like
-- int_series_history. Cancelled orders never reach staging, and reversed ones are taken off here.
with series as (
    select * from {{ ref('int_daily_series') }}
),

pairs as (
    select * from {{ ref('int_store_skcs') }}
    where is_goods
),

sales as (
    select * from {{ ref('stg_sales') }}
    where grain = 'day' and units > 0
),

store_counts as (
    select distinct
        skc,
        known_on,
        count(*) over (partition by skc order by known_on) as stores
    from pairs
),

stockouts as (
    select
        days.store,
        days.skc,
        days.date_day as period_start,
        greatest(lost.known_on, pairs.known_on) as known_on,
        {{ exact('lost.lost_units / lost.stockout_days') }} as lost_units
    from {{ ref('int_stockout_days') }} as days
    inner join {{ ref('int_lost_sales') }} as lost using (store, skc, slice_start)
    inner join pairs using (store, skc)
),

skc_rows as (
    select
        skc,
        sale_date as period_start,
        sale_date as known_on,
        sum(units) as demand_units,
        sum(units) as units,
        sum({{ exact('units') }} * cast(units as decimal(19, 6))) as squared_units,
        count(distinct order_id) as orders,
        sum(revenue) as revenue
    from sales
    group by skc, sale_date
    union all by name
    select
        skc,
        sale_date as period_start,
        reversed_on as known_on,
        -units as demand_units
    from sales
    where reversed_on is not null
    union all by name
    select
        stockouts.* exclude (store),
        stockouts.lost_units as demand_units,
        {{ exact('1 / store_counts.stores') }} as stockout_share
    from stockouts
    asof inner join store_counts
        on stockouts.skc = store_counts.skc and stockouts.known_on >= store_counts.known_on
),

members as (
    select distinct
        skc,
        unnest(['skc_daily', 'subcategory_daily']) as level,
        unnest([skc, subcategory]) as series
    from pairs
)

select
    members.level,
    members.series,
    skc_rows.period_start,
    skc_rows.known_on,
    {%- for amount in ['demand_units', 'lost_units', 'units', 'squared_units', 'orders'] %}
        cast(coalesce(sum(skc_rows.{{ amount }}), 0) as double) as {{ amount }},
    {%- endfor %}
    cast(0 as double) as unit_days,
    cast(sum(skc_rows.revenue) as double) as revenue,
    cast(coalesce(sum(skc_rows.stockout_share) filter (
        where members.level = 'skc_daily'
    ), 0) as double) as stockout_share
from skc_rows
inner join members on skc_rows.skc = members.skc
semi join series on members.level = series.level and members.series = series.series
group by members.level, members.series, skc_rows.period_start, skc_rows.known_on
