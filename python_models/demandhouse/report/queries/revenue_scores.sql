select
    *,
    wape < naive_wape as beats_naive
from rpt_revenue_accuracy
where horizon is null and wape is not null and naive_wape is not null
order by level
