-- A row for each weekly and monthly level, origin, series and period: what is to come, as the sum
-- of the bottom level's. Each level keeps its own quantiles, moved to match.
{% set amounts = ['units', 'season_effect', 'holiday_effect', 'promotion_effect'] %}

with origins as (
    select * from {{ ref('int_origins') }}
    where grain != 'day'
),

sums as (
    select
        origins.level,
        origins.origin,
        {{ series_of('bottom', 'origins') }} as series,
        if(origins.grain = 'month', bottom.month_start, bottom.period_start) as period_start,
        {%- for amount in amounts %}
            sum(bottom.{{ amount }}) as {{ amount }},
        {%- endfor %}
        sum(bottom.units) filter (where bottom.skc is null) as new_skc_units
    from {{ ref('int_bottom_forecasts') }} as bottom
    inner join origins on bottom.origin = origins.base_origin
    group by all
)

select
    level,
    origin,
    series,
    period_start,
    fits.horizon,
    fits.history_periods,
    {%- for amount in amounts + ['new_skc_units'] %}
        coalesce(sums.{{ amount }}, 0) as {{ amount }},
    {%- endfor %}
    {{ rescaled_quantiles('fits', 'coalesce(begun.share_to_come, 1)', 'coalesce(sums.units, 0)') }},
    coalesce(begun.sold_units, 0) as sold_units
from {{ ref('fit_combination') }} as fits
semi join origins using (level, origin)
left join sums using (level, origin, series, period_start)
left join {{ ref('int_open_periods') }} as begun using (level, origin, series, period_start)
