-- What did each region take, net of returns, month by month?
select
    stores.region,
    dates.month_start,
    sum(sales.revenue) as revenue,
    sum(sales.units) as units
from {{ ref('fct_sales') }} as sales
inner join {{ ref('dim_store') }} as stores on sales.store = stores.store
inner join {{ ref('dim_date') }} as dates on sales.sale_date = dates.date_day
group by stores.region, dates.month_start
order by stores.region, dates.month_start
