-- A row a finding: something in the data that stops no build, but that deserves a look.
with

coverage as (select * from {{ ref('int_coverage') }}),

limits as (select stale_stock_days from {{ ref('raw_settings') }}),

sales as (select * from {{ ref('fct_sales') }}),

held_stock as (select * from {{ ref('int_held_stock') }}),

products as (select * from {{ ref('stg_products') }}),

product_count as (select count(*) as listed from products),

unknown_skcs as (
    select
        'unknown_skc' as finding,
        sales.skc,
        min(sales.sale_date) as start_date,
        max(sales.sale_date) as end_date,
        sum({{ exact('sales.units') }}) as measure,
        'Sold, but not in the product files.' as detail
    from sales
    cross join product_count
    left join products on sales.skc = products.skc
    where products.skc is null and product_count.listed > 0
    group by sales.skc
),

usual_sales as (
    select
        store,
        skc,
        median(units) as median_units,
        quantile_disc(units, 0.9) as busy_units
    from sales
    where units > 0
    group by store, skc
    having count(*) >= 10
),

outliers as (
    select
        'outlier' as finding,
        sales.store,
        sales.skc,
        sales.sale_date as start_date,
        sales.sale_date as end_date,
        sales.units as measure,
        format(
            'Sold {:g} against a median of {:g}{}.',
            sales.units, usual_sales.median_units,
            if(sales.reversed_units > 0, ', with an order later reversed', '')
        ) as detail
    from sales
    inner join usual_sales on sales.store = usual_sales.store and sales.skc = usual_sales.skc
    where sales.units > 10 * usual_sales.busy_units
),

stale_stock as (
    select
        'stale_stock' as finding,
        held_stock.store,
        held_stock.skc,
        held_stock.idle_since as start_date,
        coverage.as_of as end_date,
        held_stock.on_hand as measure,
        format(
            'In stock when last counted on {}, and {}.',
            held_stock.last_counted, coalesce('last sold on ' || held_stock.last_sold, 'never sold')
        ) as detail
    from held_stock
    cross join coverage
    cross join limits
    where coverage.as_of - held_stock.idle_since > limits.stale_stock_days
),

missing_revenue as (
    select
        'missing_revenue' as finding,
        min(lines.sale_date) as start_date,
        max(lines.sale_date) as end_date,
        count(*) as measure,
        format('{} line(s) of {} have no money, unlike others.', count(*), lines.file) as detail
    from {{ ref('stg_sales') }} as lines
    inner join coverage on coverage.has_revenue
    where lines.revenue is null and lines.units + lines.returned_units > 0
    group by lines.file
),

failures as (
    select
        'failed_forecaster' as finding,
        min(origin) as start_date,
        max(origin) as end_date,
        count(distinct series) as measure,
        format(
            'At {}, the forecaster {} {}. The moving average stood in.', level, model, min(fallback)
        ) as detail
    from {{ ref('fit_candidates') }}
    where starts_with(fallback, 'failed')
    group by level, model
),

findings as (
    select * from {{ ref('int_calendar_findings') }}
    union all by name
    select * from {{ ref('int_file_findings') }}
    union all by name
    select * from {{ ref('int_known_ahead_findings') }}
    union all by name
    select * from {{ ref('int_supply_findings') }}
    union all by name
    select * from {{ ref('int_plan_findings') }}
    union all by name
    select * from failures
    union all by name
    select * from unknown_skcs
    union all by name
    select * from outliers
    union all by name
    select * from stale_stock
    union all by name
    select * from missing_revenue
)

select
    finding,
    store,
    skc,
    start_date,
    end_date,
    cast(measure as double) as measure,
    detail
from findings
order by finding, start_date, store, skc, detail
