-- A row for each weekly and monthly level, origin, series and period: what is to come, as the sum
-- of the bottom level's. Each level keeps its own quantiles, moved to match.
{% set amounts = ['units', 'season_effect', 'holiday_effect', 'event_effect', 'price_effect', 'promotion_effect'] %}

with origins as (
    select * from {{ ref('int_origins') }}
    where grain != 'day'
),

parts as (
    select
        origins.level,
        origins.origin,
        {{ series_of('bottom', 'origins') }} as series,
        if(origins.grain = 'month', bottom.month_start, bottom.period_start) as period_start,
        bottom.month_start,
        {%- for amount in amounts %}
            sum(bottom.{{ amount }}) as {{ amount }},
        {%- endfor %}
        sum(bottom.units) filter (where bottom.skc is null) as new_skc_units
    from {{ ref('int_bottom_forecasts') }} as bottom
    inner join origins on bottom.origin = origins.base_origin
    group by all
),

sums as (
    select
        level,
        origin,
        series,
        period_start,
        fits.horizon,
        fits.history_periods,
        {%- for amount in amounts + ['new_skc_units'] %}
            coalesce(sum(parts.{{ amount }}), 0) as {{ amount }},
        {%- endfor %}
        coalesce(begun.sold_units, 0) as sold_units,
        {{ rescaled_quantiles(
            'fits', 'coalesce(begun.share_to_come, 1)', 'coalesce(sum(parts.units), 0)'
        ) }}
    from {{ ref('fit_combination') }} as fits
    semi join origins using (level, origin)
    left join parts using (level, origin, series, period_start)
    left join {{ ref('int_open_periods') }} as begun using (level, origin, series, period_start)
    group by
        level, origin, series, period_start, fits.horizon, fits.history_periods, fits.units,
        fits.p10, fits.p50, fits.p90, begun.sold_units, begun.share_to_come
),

-- A few months say less about spread than their weeks do, whose errors move together.
weekly_bands as (
    select
        months.level,
        months.origin,
        sums.series,
        parts.month_start as period_start,
        sum({{ exact('sums.p10 / sums.units * parts.units') }}) as p10,
        sum({{ exact('sums.p90 / sums.units * parts.units') }}) as p90
    from sums
    inner join parts using (level, origin, series, period_start)
    inner join origins as weeks using (level, origin)
    inner join origins as months using (base_origin, by_store, by_skc)
    where weeks.grain = 'week' and months.grain = 'month' and sums.units > 0
    group by all
)

select
    sums.* replace (
        least(sums.p10, weekly_bands.p10) as p10, greatest(sums.p90, weekly_bands.p90) as p90
    )
from sums left join weekly_bands using (level, origin, series, period_start)
