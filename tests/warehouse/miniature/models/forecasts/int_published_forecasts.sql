-- The live forecast, and a backtest that history must leave out.
select
    'skc_weekly' as level, 'week' as grain,
    unnest([as_of, as_of - 28]) as origin, '007' as series,
    cast(null as varchar) as store, '007' as skc, 'rings' as subcategory,
    as_of + 1 as period_start, 1 as horizon,
    units, units as p10, units as p50, units as p90, units * 0 as sold_units
from {{ ref('fit_units') }} cross join {{ ref('int_settings') }}
