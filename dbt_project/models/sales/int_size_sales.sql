-- A row for each SKC, set of its sizes in stock, and size in the set: the year's sales on the days
-- when a store had just those. A size is out on the days around a count of zero with no sign of it.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

sizes as (
    select * from {{ ref('stg_sizes') }}
),

sales as (
    select
        {{ stock_place('sales.store', 'coverage.as_of') }} as place,
        sales.skc,
        sales.sku,
        sales.sale_date as day,
        sum(sales.units) as units
    from {{ ref('stg_sales') }} as sales cross join coverage
    where
        sales.sku is not null
        and sales.units > 0
        and sales.sale_date between coverage.seen_through - 363 and coverage.seen_through
        and coalesce(sales.reversed_on > coverage.as_of, true)
    group by all
),

-- A size that its SKC's count leaves out has none.
counts as (
    select
        {{ stock_place('stock.store', 'coverage.as_of') }} as place,
        sizes.sku,
        stock.stock_date as day,
        bool_or(
            sizes.sku in [part['sku'] for part in stock.sizes if part['in_stock'] is not false]
        ) as is_in
    from {{ ref('stg_inventory') }} as stock
    inner join sizes using (skc)
    inner join coverage on stock.stock_date between coverage.as_of - 363 and coverage.as_of
    where stock.sizes is not null
    group by all
),

-- A day's sales come before its count.
signs as (
    select
        place,
        sku,
        day + interval 1 hour as moment,
        is_in
    from counts
    union all
    select
        place,
        sku,
        cast(day as timestamp) as moment,
        true as is_in
    from sales
),

selling_days as (
    select distinct
        sales.place,
        sales.skc,
        cast(sales.day as timestamp) as moment,
        sizes.sku
    from sales inner join sizes using (skc)
),

on_offer as (
    select
        days.skc,
        days.sku,
        days.moment,
        coalesce(sales.units, 0) as units,
        hash(sum({{ digest(['days.sku']) }}) over (partition by days.place, days.skc, days.moment))
            as offer
    from selling_days as days
    asof left join signs as earlier
        on days.place = earlier.place and days.sku = earlier.sku and days.moment >= earlier.moment
    asof left join signs as later
        on days.place = later.place and days.sku = later.sku and days.moment <= later.moment
    left join sales on days.place = sales.place and days.sku = sales.sku and days.moment = sales.day
    where earlier.is_in is not false and later.is_in is not false
)

select
    skc,
    offer,
    sku,
    cast(sum(units) as double) as units,
    -- These count as the forecast counts them: half as much for each month of age.
    {{ total("units * pow(0.5, (coverage.seen_through - cast(moment as date)) / 30)") }}
        as recent_units
from on_offer cross join coverage
group by skc, offer, sku
