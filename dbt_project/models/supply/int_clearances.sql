-- A row for each place and SKC that is being cleared: it used to sell above its cost, and has now
-- sold below it for over two weeks, outside listed promotions.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

costed as not materialized (
    select
        sales.store,
        sales.skc,
        skcs.subcategory,
        sales.sale_date,
        {{ period_end('sales.sale_date', 'sales.grain') }} as sale_end,
        (coverage.seen_through - sale_end) // 7 as weeks_ago,
        cast(sales.units as double) * coalesce(sizes.unit_cost, skcs.unit_cost) as line_cost,
        cast(sales.revenue - line_cost as decimal(38, 6)) as margin
    from {{ ref('stg_sales') }} as sales
    inner join coverage on sales.sale_date <= coverage.seen_through
    inner join {{ ref('dim_skc') }} as skcs using (skc)
    left join {{ ref('int_order_terms') }} as sizes on sales.sku = sizes.sku
    where sales.units > 0 and sales.revenue > 0 and skcs.unit_cost is not null
),

-- Only SKCs that sold below cost in the last 13 weeks, so that an old clearance stops no order.
suspects as (
    select distinct skc from costed
    where margin < 0 and weeks_ago < 13
),

sales as (
    select * from costed semi join suspects using (skc)
),

pairs as (
    select
        sold.store,
        sold.skc,
        {{ each_scope('sold') }} as scope
    from sales as sold
    group by sold.store, sold.skc, sold.subcategory
),

promoted as (
    select
        pairs.store,
        pairs.skc,
        {{ period_start('date_day', 'sales_grain', 'week_start_isodow') }} as sale_date
    from pairs
    inner join {{ ref('int_campaign_days') }} as days using (scope)
    cross join coverage
    where days.input = 'promoted' and coalesce(days.store = pairs.store, true)
),

-- The rows with a null place are for the whole chain.
weeks as (
    select
        places.place,
        skc,
        sales.weeks_ago,
        min(sale_date) as first_day,
        max(sales.sale_end) as last_day,
        sum(sales.margin) >= 0 as is_profitable,
        max(if(is_profitable, last_day, null)) over (partition by place, skc) as last_profit
    from sales
    anti join promoted using (store, skc, sale_date)
    inner join {{ ref('int_stock_places') }} as places using (store)
    group by grouping sets ((places.place, skc, sales.weeks_ago), (skc, sales.weeks_ago))
),

intervals as (
    select
        place,
        skc,
        last_profit,
        min(first_day) filter (where last_day > last_profit) as since,
        max(last_day) - since >= 14 and min(weeks_ago) < 13
        and avg(cast(is_profitable as integer)) filter (where last_day <= last_profit) > 0.5
            as is_clearing
    from weeks
    group by place, skc, last_profit
),

-- A place is clearing if its own sales say so, or if the chain is and the place has had no
-- profitable week since. For a warehouse, no place may have had one.
places as (
    select distinct
        place,
        skc,
        if(own.is_clearing and not routes.is_warehouse, own.since, null) as own_since,
        if(routes.is_warehouse, max(own.last_profit) over (partition by skc), own.last_profit)
            as profitable_on
    from {{ ref('int_order_items') }}
    semi join intervals using (skc)
    inner join {{ ref('int_supply_routes') }} as routes using (place)
    left join intervals as own using (place, skc)
)

select
    places.place,
    places.skc,
    coalesce(places.own_since, chain.since) as clearing_since
from places inner join intervals as chain on places.skc = chain.skc and chain.place is null
where
    places.own_since is not null
    or chain.is_clearing and coalesce(places.profitable_on < chain.since, true)
