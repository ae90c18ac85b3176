-- A row for each weekly and monthly level, origin, series and period: what is to come. Each level
-- keeps its own quantiles, moved to match.
{% set amounts = ['units'] + effect_columns().split() %}

with origins as (
    select * from {{ ref('int_origins') }}
    where grain != 'day'
),

parts as (
    select * from {{ ref('int_reconciled_parts') }}
),

sums as (
    select
        level,
        origin,
        series,
        period_start,
        {%- for amount in amounts %}
            sum({{ amount }}) as {{ amount }},
        {%- endfor %}
        sum(new_skc_units) as new_skc_units
    from parts
    group by level, origin, series, period_start
),

moved as (
    select
        level,
        origin,
        series,
        period_start,
        fits.horizon,
        fits.history_periods,
        fits.is_by_the_piece,
        fits.trace_units,
        coalesce(begun.share_to_come, 1) as share,
        {%- for amount in amounts + ['new_skc_units'] %}
            coalesce(sums.{{ amount }}, 0) as {{ amount }},
        {%- endfor %}
        {%- for quantile in ['p10', 'p50', 'p90'] %}
            {{ moved_quantile('fits', quantile, 'share', 'coalesce(sums.units, 0)') }}
                as {{ quantile }},
        {%- endfor %}
        coalesce(begun.sold_units, 0) as sold_units
    from {{ ref('fit_combination') }} as fits
    semi join origins using (level, origin)
    left join sums using (level, origin, series, period_start)
    left join {{ ref('int_open_periods') }} as begun using (level, origin, series, period_start)
),

-- A few months say less about spread than their weeks do, whose errors move together.
weekly_bands as (
    select
        months.level,
        months.origin,
        moved.series,
        parts.month_start as period_start,
        sum({{ exact('moved.p10 / moved.units * parts.units') }}) as p10,
        sum({{ exact('moved.p90 / moved.units * parts.units') }}) as p90
    from moved
    inner join parts using (level, origin, series, period_start)
    inner join origins as weeks using (level, origin)
    inner join origins as months using (base_origin, by_store, by_skc)
    where weeks.grain = 'week' and months.grain = 'month' and moved.units > 0
    group by all
)

select
    moved.* exclude (share) replace (
        least(moved.p10, weekly_bands.p10) as p10, greatest(moved.p90, weekly_bands.p90) as p90
    )
from moved left join weekly_bands using (level, origin, series, period_start)
