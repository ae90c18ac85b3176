-- What will the top SKCs sell in the next four weeks? Expected units add up; p10 and p90 do not.
select
    skcs.skc,
    skcs.name,
    round(sum(forecasts.units - forecasts.sold_units)) as units_to_come
from {{ ref('fct_forecast_skc_weekly') }} as forecasts
inner join {{ ref('dim_skc') }} as skcs on forecasts.skc = skcs.skc
where forecasts.is_top and forecasts.horizon <= 4
group by skcs.skc, skcs.name
order by units_to_come desc, skcs.skc asc
