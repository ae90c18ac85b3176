select
    skc, end_date, cut(leftover_units, 2) as leftover_units, leftover_cost, markdown, can_clear,
    rests_on = 'prior' as is_guess
from rpt_season_end
where leftover_units >= 0.5
order by leftover_cost desc nulls first, leftover_units desc, skc asc
