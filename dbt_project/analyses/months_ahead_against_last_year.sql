-- How does each subcategory's forecast compare with the same month last year?
select
    forecasts.subcategory,
    forecasts.month_start,
    round(forecasts.units) as forecast_units,
    last_year.units as last_year_units,
    forecasts.units / nullif(last_year.units, 0) - 1 as growth
from {{ ref('fct_forecast_subcategory_monthly') }} as forecasts
left join {{ ref('fct_subcategory_monthly') }} as last_year
    on
        forecasts.subcategory = last_year.subcategory
        and forecasts.month_start - interval 1 year = last_year.month_start
        and last_year.is_complete
order by forecasts.subcategory, forecasts.month_start
