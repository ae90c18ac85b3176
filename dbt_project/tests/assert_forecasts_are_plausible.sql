-- Every published forecast is finite, with 0 <= p10 <= p50 <= p90, and within 50 times the best
-- period of any series at its level: beyond what growth, holidays and promotions explain together.
-- Launches and openings raise that as they multiply the range. What a planner adds is their affair.
with forecasts as (
    select
        live.*,
        live.units - coalesce(adjusted.change, 0) as unadjusted_units
    from {{ ref('int_live_forecasts') }} as live
    left join {{ ref('int_adjusted_periods') }} as adjusted using (level, series, period_start)
),

-- A record is at least 1, so the levels with no forecast above 50 need none worked out.
doubtful as (
    select distinct level from forecasts
    where unadjusted_units > 50
),

periods as (
    select
        level,
        sum(kept_units) as units
    from {{ ref('int_series_history') }} semi join doubtful using (level)
    group by level, series, period_start
),

ranges as (
    select count(*) / greatest(count_if(pairs.start_date <= settings.seen_through), 1) as growth
    from {{ ref('int_store_skcs') }} as pairs
    inner join {{ ref('int_coverage') }} as settings on pairs.origin = settings.as_of
),

records as (
    select
        level,
        greatest(max(periods.units), 1) * max(ranges.growth) as units
    from periods cross join ranges
    group by level
)

select forecasts.*
from forecasts left join records using (level)
where not coalesce(
    isfinite(forecasts.units + forecasts.p90)
    and forecasts.p10 between 0 and forecasts.p50
    and forecasts.p50 <= forecasts.p90
    and forecasts.units >= 0
    and forecasts.unadjusted_units <= 50 * coalesce(records.units, 1),
    false
)
