-- A row for each of the top SKCs at as_of.
select
    rankings.rank,
    skcs.skc,
    skcs.subcategory,
    skcs.name,
    rankings.revenue,
    rankings.units,
    rankings.window_start,
    rankings.window_end
from {{ ref('int_rankings') }} as rankings
inner join {{ ref('dim_skc') }} as skcs on rankings.code = skcs.skc
where rankings.is_live and rankings.kind = 'skc'
order by rankings.rank
