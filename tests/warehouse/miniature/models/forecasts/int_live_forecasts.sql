select
    'skc_weekly' as level, 'week' as grain, '007' as series,
    cast(null as varchar) as store, '007' as skc, 'rings' as subcategory,
    as_of + 1 as period_start, 1 as horizon,
    units, units as p10, units as p50, units as p90, units * 0 as sold_units, units as model_units,
    units * 0 as season_effect, units * 0 as holiday_effect, units * 0 as event_effect,
    units * 0 as price_effect, units * 0 as promotion_effect,
    cast(null as varchar) as reason, cast(null as varchar) as author
from {{ ref('fit_units') }} cross join {{ ref('int_coverage') }}
