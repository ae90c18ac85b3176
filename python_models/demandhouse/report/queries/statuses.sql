-- A row for each outcome of planning.
select
    status,
    count(*) as lines
from marts.fct_replenishment
group by status
order by lines desc, status asc
