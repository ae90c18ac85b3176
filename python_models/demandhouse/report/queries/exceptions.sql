-- The ten shortages and the ten overstocks with the most at stake.
select
    exceptions.*,
    skcs.discontinued
from marts.rpt_stock_exceptions as exceptions inner join marts.dim_skc as skcs using (skc)
qualify row_number() over (partition by exception order by rank) <= 10
order by rank
