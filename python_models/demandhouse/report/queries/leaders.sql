-- The three subcategories with the most demand in those months.
select
    subcategory,
    sum(units) as units
from marts.fct_forecast_subcategory_monthly
where horizon <= 3 and subcategory != 'unknown'
group by subcategory
order by units desc, subcategory asc
limit 3
