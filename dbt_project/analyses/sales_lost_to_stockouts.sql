-- Which SKCs lost the most sales to stock-outs in the last 13 weeks?
select
    weeks.skc,
    round(sum(weeks.lost_units)) as lost_units,
    sum(weeks.lost_units) / nullif(sum(weeks.demand_units), 0) as share_of_demand
from {{ ref('fct_skc_weekly') }} as weeks
cross join {{ ref('rpt_build_info') }} as build
where weeks.week_start between build.as_of - 90 and build.as_of
group by weeks.skc
having sum(weeks.lost_units) > 0
order by lost_units desc, weeks.skc asc
