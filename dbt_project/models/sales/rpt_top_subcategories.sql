-- A row for each of the top subcategories at as_of.
select
    rank,
    code as subcategory,
    revenue,
    units,
    window_start,
    window_end
from {{ ref('int_rankings') }}
where is_live and kind = 'subcategory'
order by rank
