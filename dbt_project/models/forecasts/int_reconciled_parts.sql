-- A row for each weekly and monthly level, origin, series, period and month in it: the sum of the
-- bottom level's forecasts, once every level has had its say.
{% set amounts = ['units'] + effect_columns().split() %}

with origins as (
    select * from {{ ref('int_origins') }}
    where grain != 'day'
),

changes as (
    select
        origin,
        subcategory,
        skc,
        period_start,
        month_start,
        cast(sum(cast(say * change as decimal(18, 9))) as double) as change
    from {{ ref('int_level_says') }}
    group by origin, subcategory, skc, period_start, month_start
),

changed as (
    select
        origins.level,
        origins.origin,
        {{ series_of('bottom', 'origins') }} as series,
        if(origins.grain = 'month', bottom.month_start, bottom.period_start) as period_start,
        bottom.month_start,
        1 + if(bottom.has_started, coalesce(changes.change, 0), 0) as factor,
        {%- for amount in amounts %}
            {{ exact('bottom.' ~ amount ~ ' * factor') }} as {{ amount }},
        {%- endfor %}
        bottom.skc is null as is_new_skc
    from {{ ref('int_bottom_forecasts') }} as bottom
    inner join origins on bottom.origin = origins.base_origin
    left join changes
        on
            origins.origin = changes.origin
            and bottom.subcategory = changes.subcategory
            and bottom.skc is not distinct from changes.skc
            and bottom.period_start = changes.period_start
            and bottom.month_start = changes.month_start
)

select
    level,
    origin,
    series,
    period_start,
    month_start,
    {%- for amount in amounts %}
        sum({{ amount }}) as {{ amount }},
    {%- endfor %}
    sum(units) filter (where is_new_skc) as new_skc_units
from changed
group by level, origin, series, period_start, month_start
