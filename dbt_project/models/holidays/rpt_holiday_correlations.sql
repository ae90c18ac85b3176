-- A row for each holiday, factor and method of correlating it with the top SKCs' units.
select
    holiday,
    holiday_start,
    factor,
    method,
    coefficient,
    p_value,
    adjusted_p_value,
    n
from {{ ref('fit_holiday_correlations') }}
order by holiday_start, holiday, factor, method
