-- A row for each origin, SKC, base period, month in it, and level that has a say there. Rows with
-- no SKC are for SKCs that are in no file yet. Each level would change the bottom level's forecast
-- to add up to its own. What is published is the mean of those changes, weighted by say.
with origins as (
    select * exclude (horizon) from {{ ref('int_origins') }}
),

-- A backtest's months can stand a few days after its weeks. They hear the weeks, never the reverse.
hearings as (
    select distinct
        heard.level,
        heard.grain,
        heard.by_skc,
        heard.origin as heard_origin,
        origins.origin,
        origins.base_origin
    from origins
    inner join origins as heard
        on origins.base_origin = heard.base_origin and origins.origin >= heard.origin
    where heard.grain != 'day' and not heard.is_bottom
),

views as (
    select
        views.*,
        least(views.prior_say + coalesce(earned.extra_say, 0), 1) * views.freshness as say
    from {{ ref('int_level_views') }} as views
    left join {{ ref('int_earned_says') }} as earned using (level, origin)
    where say > 0
),

parts as (
    select
        hearings.* exclude (grain, by_skc, base_origin),
        bottom.subcategory,
        bottom.skc,
        bottom.period_start,
        bottom.month_start,
        if(hearings.by_skc, bottom.skc, bottom.subcategory) as level_series,
        if(hearings.grain = 'month', bottom.month_start, bottom.period_start) as level_period,
        sum(bottom.units) as units
    from {{ ref('int_bottom_forecasts') }} as bottom
    inner join hearings on bottom.origin = hearings.base_origin
    where bottom.has_started
    group by all
)

select
    parts.* exclude (heard_origin, level_series, level_period),
    views.change,
    views.say / greatest(sum(cast(views.say as decimal(18, 9))) over one_part, 1) as say
from parts
inner join views
    on
        parts.level = views.level
        and parts.heard_origin = views.origin
        and parts.level_series = views.series
        and parts.level_period = views.period_start
window one_part as (
    partition by parts.origin, parts.subcategory, parts.skc, parts.period_start, parts.month_start
)
