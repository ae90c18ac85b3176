-- A row for each origin, subcategory and month, for the days still to come: the weekly forecast
-- shared out over days. Errors in a month's weeks move together, so their quantiles are added too.
{% set amounts = [
    'units', 'p10', 'p50', 'p90',
    'new_skc_units', 'season_effect', 'holiday_effect', 'promotion_effect'
] %}

with origins as (
    select * from {{ ref('int_origins') }}
),

base as (
    select * from {{ ref('int_base_forecasts') }}
    where level = 'subcategory_monthly'
),

week_parts as (
    select
        months.origin,
        weeks.origin as week_origin,
        shares.week_start,
        shares.month_start,
        sum(shares.week_share order by shares.date_day) as share
    from origins as months
    inner join origins as weeks on months.cutoff = weeks.cutoff
    inner join {{ ref('int_day_shares') }} as shares
        on months.cutoff = shares.cutoff and months.seen_through < shares.date_day
    where months.level = 'subcategory_monthly' and weeks.level = 'subcategory_weekly'
    group by months.origin, weeks.origin, shares.week_start, shares.month_start
),

from_weeks as (
    select
        week_parts.origin,
        weekly.subcategory,
        {%- for amount in amounts %}
            sum({{ exact('weekly.' ~ amount ~ ' * week_parts.share') }}) as {{ amount }},
        {%- endfor %}
        week_parts.month_start as period_start
    from {{ ref('int_subcategory_forecasts') }} as weekly
    inner join week_parts
        on weekly.origin = week_parts.week_origin and weekly.period_start = week_parts.week_start
    group by week_parts.origin, weekly.subcategory, week_parts.month_start
)

-- Monthly totals have no weeks, and there the monthly models stand alone.
select
    base.origin,
    base.subcategory,
    base.period_start,
    base.horizon,
    {%- for amount in amounts if amount != 'new_skc_units' %}
        coalesce(from_weeks.{{ amount }}, base.{{ amount }}) as {{ amount }},
    {%- endfor %}
    coalesce(from_weeks.new_skc_units, 0) as new_skc_units,
    base.history_periods
from base left join from_weeks using (origin, subcategory, period_start)
