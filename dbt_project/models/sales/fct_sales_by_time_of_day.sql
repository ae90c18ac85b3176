-- A row for each day, part of the day, store and SKC with sales that have a time.
with timed_sales as (
    select
        *,
        case
            when hour(sale_time) between 5 and 11 then 'morning'
            when hour(sale_time) between 12 and 17 then 'afternoon'
            when hour(sale_time) between 18 and 21 then 'evening'
            else 'night'
        end as day_part
    from {{ ref('stg_sales') }}
    where sale_time is not null and grain = 'day'
),

-- Some exports write every date as a timestamp at one and the same time.
clock as (
    select min(sale_time) < max(sale_time) as is_running from timed_sales
)

select
    timed_sales.sale_date,
    timed_sales.day_part,
    timed_sales.store,
    timed_sales.skc,
    cast(sum(timed_sales.units) as double) as units,
    cast(sum(timed_sales.revenue) as decimal(38, 6)) as revenue
from timed_sales inner join clock on clock.is_running
group by timed_sales.sale_date, timed_sales.day_part, timed_sales.store, timed_sales.skc
order by timed_sales.sale_date, timed_sales.day_part, timed_sales.store, timed_sales.skc
