-- A row for each level, origin, series and period: the forecast as published. A period that has
-- begun is what has sold so far plus the forecast for the days left.
with settings as (
    select * from {{ ref('int_settings') }}
),

reconciled as (
    select
        'store_skc_weekly' as level,
        store || '|' || skc as series,
        *
    from {{ ref('int_store_skc_forecasts') }}
    where (select settings.has_stores from settings)
    union all by name
    select
        'skc_weekly' as level,
        skc as series,
        *
    from {{ ref('int_skc_forecasts') }}
    union all by name
    select
        'subcategory_weekly' as level,
        subcategory as series,
        *
    from {{ ref('int_subcategory_forecasts') }}
    union all by name
    select
        'subcategory_monthly' as level,
        subcategory as series,
        *
    from {{ ref('int_monthly_forecasts') }}
),

open_periods as (
    select * from {{ ref('int_open_periods') }}
),

-- Months are already cut to the days left.
open_weeks as (
    select distinct
        level,
        origin,
        period_start,
        remaining_share
    from open_periods
    where level != 'subcategory_monthly'
),

joined as (
    select
        reconciled.*,
        coalesce(open_periods.sold_units, 0) as sold_units,
        coalesce(open_weeks.remaining_share, 1) as to_come
    from reconciled
    inner join {{ ref('int_origins') }} as origins using (level, origin)
    left join open_weeks using (level, origin, period_start)
    left join open_periods using (level, origin, series, period_start)
    where reconciled.horizon <= origins.published_horizon
)

select
    level,
    origin,
    series,
    store,
    skc,
    subcategory,
    period_start,
    cast(horizon as integer) as horizon,
    {%- for amount in ['units', 'p10', 'p50', 'p90'] %}
        cast(sold_units + {{ exact(amount ~ ' * to_come') }} as double) as {{ amount }},
    {%- endfor %}
    {%- for amount in ['new_skc_units', 'season_effect', 'holiday_effect', 'promotion_effect'] %}
        cast({{ exact('coalesce(' ~ amount ~ ', 0) * to_come') }} as double) as {{ amount }},
    {%- endfor %}
    cast(sold_units as double) as sold_units,
    cast(history_periods as integer) as history_periods
from joined
