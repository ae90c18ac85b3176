-- A row for each level, cutoff, series and period that is not plainly all on sale, or has begun
-- and not ended. Shares are of the period's usual trade, with stores weighed by their size.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

series as (
    select * from {{ ref('int_series') }} inner join {{ ref('int_levels') }} using (level, origin)
),

-- No store stands for all of them.
patterns as (
    select distinct
        origin,
        unnest([store, null]) as store,
        unnest([pattern, total_pattern]) as pattern
    from {{ ref('int_stores') }}
),

-- Of the time before a series starts, only the last period and those to come matter.
intervals as (
    select
        intervals.* exclude (first_day, last_day),
        reasons.* exclude (reason),
        patterns.pattern,
        levels.grain,
        levels.by_skc,
        levels.seen_through,
        least(intervals.last_day + 1, levels.seen_through + 1) as edge,
        if(
            reasons.is_before_start,
            {{ period_start('edge', 'levels.grain', 'coverage.week_start_isodow') }},
            intervals.first_day
        ) as from_day,
        intervals.last_day as to_day
    from {{ ref('int_series_intervals') }} as intervals
    inner join {{ ref('int_availability_reasons') }} as reasons using (reason)
    inner join {{ ref('int_levels') }} as levels using (level, origin)
    inner join patterns
        on
            intervals.origin = patterns.origin
            and intervals.store is not distinct from patterns.store
    cross join coverage
    where from_day <= to_day
),

-- The days before the first export were not seen either.
edges as (
    select
        series.level,
        series.origin,
        series.series,
        unnest([
            {{ period_start('(series.seen_through + 1)', 'series.grain', 'week_start_isodow') }},
            {{ period_start('coverage.first_day', 'series.grain', 'week_start_isodow') }}
        ]) as period_start,
        unnest([series.seen_through + 1, coverage.first_day]) as edge
    from series cross join coverage
),

interval_periods as (
    select
        intervals.*,
        {{ each_period(
            period_start('intervals.from_day', 'intervals.grain', 'week_start_isodow'),
            'intervals.to_day', 'intervals.grain'
        ) }} as period_start
    from intervals cross join coverage
),

off_days as (
    select
        interval_periods.*,
        {{ period_end('period_start', 'grain') }} as period_end,
        greatest(from_day, period_start, coverage.first_day) as first_off,
        least(to_day, period_end) as last_off,
        {{ trade('first_off', 'least(last_off, interval_periods.seen_through)', 'pattern') }}
            as seen_trade,
        {{ trade('first_off', 'last_off', 'pattern') }} - seen_trade as ahead_trade,
        weight / {{ trade('period_start', 'period_end', 'pattern') }} as share_a_week
    from interval_periods cross join coverage
),

{% set seen_share = 'cast(seen_trade * share_a_week as decimal(18, 12))' -%}
off_sale as (
    select
        level,
        origin,
        series,
        period_start,
        sum({{ seen_share }}) filter (where not is_stockout) as shut_share,
        sum({{ seen_share }}) filter (where is_stockout and by_skc) as stockout_share,
        sum({{ seen_share }}) filter (where is_unrecorded) as missing_share,
        sum({{ exact('weight') }}) filter (where is_export_missing) as missing_stores,
        sum(cast(ahead_trade * share_a_week as decimal(18, 12))) as shut_ahead_share,
        {{ total('lost_a_week * seen_trade') }} as lost_units
    from off_days
    group by level, origin, series, period_start
),

periods as (
    select
        level,
        origin,
        series,
        period_start
    from off_sale
    union
    select * exclude (edge) from edges
    where period_start < edge
),

shares as (
    select
        periods.*,
        off_sale.* exclude (level, origin, series, period_start),
        {{ period_end('period_start', 'series.grain') }} as period_end,
        {{ trade('period_start', 'period_end', 'pattern') }} as whole,
        {{ trade(
            'greatest(period_start, first_day)', 'least(period_end, series.seen_through)', 'pattern'
        ) }} / whole as seen_share,
        {{ trade('greatest(period_start, series.seen_through + 1)', 'period_end', 'pattern') }}
        / whole as ahead_share,
        period_start >= coverage.first_day and period_end <= series.seen_through as is_covered
    from periods
    inner join series using (level, origin, series)
    left join off_sale using (level, origin, series, period_start)
    inner join patterns
        on periods.origin = patterns.origin and series.store is not distinct from patterns.store
    cross join coverage
)

select
    level,
    origin,
    series,
    period_start,
    round(greatest(seen_share - coalesce(shut_share, 0), 0), 6) as open_share,
    round(greatest(ahead_share - coalesce(shut_ahead_share, 0), 0), 9) as share_to_come,
    round(cast(coalesce(stockout_share, 0) as double), 6) as stockout_share,
    round(cast(coalesce(missing_share, 0) as double), 6) as missing_share,
    coalesce(lost_units, 0) as lost_units,
    is_covered and coalesce(missing_stores, 0) <= 0.5 as is_complete
from shares
