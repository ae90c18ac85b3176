-- A row for each origin and each week or month that had ended by then. The marts' is_complete is
-- judged on as_of, so a backtest takes this one, which is judged on its own origin.
with origins as (
    select
        origin,
        seen_through,
        unnest(['week', 'month']) as grain,
        unnest([origin = base_origin, has_months]) as is_forecast
    from {{ ref('int_cutoff_dates') }}
    where purpose != 'hindsight'
),

days as (
    select * from {{ ref('dim_date') }}
),

missing_days as (
    select distinct
        closures.origin,
        days.date_day
    from {{ ref('int_store_closures') }} as closures
    inner join {{ ref('int_availability_reasons') }} as reasons using (reason)
    inner join days on days.date_day between closures.first_day and closures.last_day
    -- Either flag means that no store sold anything that day.
    where reasons.is_export_missing and (days.is_closed or days.is_missing_export)
)

select
    origins.grain,
    origins.origin,
    if(origins.grain = 'week', days.week_start, days.month_start) as period_start,
    bool_and(
        days.is_covered and days.date_day <= origins.seen_through and missing_days.origin is null
    ) as is_complete
from origins
cross join days
left join missing_days
    on origins.origin = missing_days.origin and days.date_day = missing_days.date_day
where origins.is_forecast and {{ period_end('period_start', 'origins.grain') }} <= origins.origin
group by origins.grain, origins.origin, period_start
