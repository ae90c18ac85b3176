-- Every series known at as_of has a published forecast for every period of the horizon.
select
    level,
    series
from {{ ref('int_series') }}
inner join {{ ref('int_origins') }} as origins using (level, origin)
left join {{ ref('int_live_forecasts') }} as forecasts using (level, series)
where origins.is_live
group by level, series, origins.published_horizon
having count(forecasts.units) != origins.published_horizon
