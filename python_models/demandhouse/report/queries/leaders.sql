-- The three subcategories with the most demand in those months, and then all the others together.
with ranked as (
    select
        subcategory,
        sum(units) as units,
        least(row_number() over (order by sum(units) desc, subcategory asc), 4) as place
    from fct_forecast_subcategory_monthly
    group by subcategory
)

select
    if(count(*) = 1, min(subcategory), null) as subcategory,
    count(*) as subcategories,
    sum(units) as units
from ranked
group by place
order by place
