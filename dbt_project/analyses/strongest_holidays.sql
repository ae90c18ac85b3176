-- Which holidays lift sales the most, over all the years seen?
select
    holiday,
    count(*) as occasions,
    sum(units) / nullif(sum(ordinary_units), 0) - 1 as uplift
from {{ ref('rpt_holiday_uplift') }}
where ordinary_units is not null
group by holiday
order by uplift desc, holiday asc
