-- Every series known at as_of has a published forecast for every period of the horizon.
select
    series.level,
    series.series
from {{ ref('int_series') }} as series
inner join {{ ref('int_origins') }} as origins on series.level = origins.level and origins.is_live
left join {{ ref('int_live_forecasts') }} as forecasts
    on series.level = forecasts.level and series.series = forecasts.series
group by series.level, series.series, origins.published_horizon
having count(forecasts.units) != origins.published_horizon
