-- Which 20 SKCs' forecasts moved most since the previous one? Empty until there are two.
select
    series as skc,
    round(sum(previous_units)) as previous_units,
    round(sum(units)) as units,
    round(sum(change_units)) as change_units
from {{ ref('rpt_forecast_changes') }}
where level = 'skc_weekly'
group by series
order by abs(sum(change_units)) desc, series asc
limit 20
