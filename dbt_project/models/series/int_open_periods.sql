-- A row for each level, origin, series and forecast period that is not wholly to come, on sale and
-- its own: what has sold so far, and the share of the fitted forecast that is left.
with origins as (
    select * from {{ ref('int_origins') }}
),

begun as (
    select
        level,
        shares.origin,
        series,
        period_start,
        shares.share_to_come,
        coalesce(
            sum({{ exact('history.kept_units') }})
            filter (where {{ is_known('history', 'shares.origin') }}), 0
        ) as sold_units
    from {{ ref('int_series_availability') }} as shares
    inner join origins using (level, origin)
    left join {{ ref('int_series_history') }} as history using (level, series, period_start)
    where {{ period_end('period_start', 'origins.grain') }} > origins.seen_through
    group by level, shares.origin, series, period_start, shares.share_to_come
),

handed_over as (
    select
        level,
        origin,
        series.series,
        {{ period_start('shares.day', 'origins.grain', 'coverage.week_start_isodow') }}
            as period_start,
        avg({{ exact('shares.share') }}) as share
    from {{ ref('int_series') }} as series
    inner join origins using (level, origin)
    inner join {{ ref('int_own_shares') }} as shares using (origin, skc)
    cross join {{ ref('int_coverage') }} as coverage
    group by all
)

select
    level,
    origin,
    series,
    period_start,
    coalesce(begun.share_to_come, 1) * coalesce(handed_over.share, 1) as share_to_come,
    coalesce(begun.sold_units, 0) as sold_units
from begun full outer join handed_over using (level, origin, series, period_start)
