-- A row for each of the latest holidays, with its uplift and its correlations.
select
    uplift.holiday,
    uplift.holiday_start as start,
    cut(uplift.uplift, 3) as uplift,
    list({
        'factor': correlations.factor,
        'method': correlations.method,
        'coefficient': cut(correlations.coefficient, 4),
        'is_significant': correlations.adjusted_p_value < 0.05,
        'n': correlations.n
    } order by correlations.method, correlations.factor)
    filter (where correlations.coefficient is not null and correlations.factor != 'all')
        as correlations
from rpt_holiday_uplift as uplift
left join rpt_holiday_correlations as correlations using (holiday, holiday_start)
group by uplift.holiday, uplift.holiday_start, uplift.uplift
order by uplift.holiday_start desc, uplift.holiday asc
limit 24
