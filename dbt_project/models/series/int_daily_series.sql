-- A row for each daily series. It is fitted from the first origin at which it was chosen.
with chosen as (
    select
        level,
        series,
        min(origin) as known_on
    from {{ ref('int_daily_choices') }}
    group by level, series
)

select
    weekly.* replace (chosen.level as level, chosen.known_on as known_on),
    weekly.level as weekly_level
from chosen
inner join {{ ref('int_series') }} as weekly
    on replace(chosen.level, '_daily', '_weekly') = weekly.level and chosen.series = weekly.series
