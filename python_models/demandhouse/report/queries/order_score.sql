-- One row, or none: the backtests of the series that are ordered, as far ahead as an order lasts.
with reach as (
    select
        count(distinct store) > 1 as has_stores,
        median(covered_through - as_of) filter (where status = 'order') as days
    from fct_replenishment
)

select
    level,
    max(horizon) as last_horizon,
    count(distinct origin) as origins,
    sum(absolute_error) filter (where model = 'published')
    / sum(actual_units) filter (where model = 'published') as wape,
    sum(absolute_error) filter (where model = 'naive')
    / sum(actual_units) filter (where model = 'naive') as naive_wape,
    wape < naive_wape as beats_naive
from (select * exclude (wape) from rpt_forecast_accuracy) as errors cross join reach
where
    not is_live and level similar to '(store_)?skc_(weekly|monthly)'
    and (reach.has_stores or level not like 'store%')
    and horizon <= ceil(reach.days / if(level like '%weekly', 7, 30))
group by level
having isfinite(wape) and isfinite(naive_wape)
order by level like '%weekly' desc, level desc
limit 1
