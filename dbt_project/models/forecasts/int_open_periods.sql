-- A row for each level, origin, series and forecast period that is not wholly to come and on sale:
-- what has sold so far, and the share that is left.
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
inner join {{ ref('int_origins') }} as origins using (level, origin)
left join {{ ref('int_series_history') }} as history using (level, series, period_start)
where {{ period_end('period_start', 'origins.grain') }} > origins.seen_through
group by level, shares.origin, series, period_start, shares.share_to_come
