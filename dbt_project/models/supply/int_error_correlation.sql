-- One row: how far errors went together in the backtests of the forecast that orders rest on:
-- those of one series in different periods, and those of one SKC in different stores.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

demand as (
    select
        history.series,
        history.period_start,
        history.kept_units as units
    from {{ ref('int_series_history') }} as history
    inner join basis on history.level = basis.level and {{ is_known('history', 'basis.origin') }}
    where history.period_start > {{ before_forecasts() }}
    union all by name
    select
        series,
        period_start,
        lost_units as units,
        missing_share > 0 as is_missing
    from {{ ref('int_series_availability') }} semi join basis using (level, origin)
),

actuals as (
    select
        series,
        period_start,
        {{ total('units') }} as units,
        bool_or(is_missing) as is_missing
    from demand
    group by series, period_start
),

-- In standard deviations, and capped, so that neither big sellers nor bulk orders decide alone.
errors as (
    select
        forecasts.origin,
        series,
        period_start,
        forecasts.skc,
        (coalesce(actuals.units, 0) - forecasts.units)
        / greatest({{ period_deviation('forecasts') }}, 1) as deviations,
        {{ exact('greatest(least(deviations, 3), -3)') }} as error
    from {{ ref('int_published_forecasts') }} as forecasts
    inner join basis using (level)
    left join actuals using (series, period_start)
    where
        forecasts.horizon <= 4
        and {{ period_end('period_start', 'basis.grain') }} <= basis.origin
        and actuals.is_missing is not true
),

-- The square of a sum, less its squares, is the sum of the products of different errors.
sets as (
    select
        series is not null as is_over_time,
        count(*) - 1 as other_errors,
        {{ exact('sum(error * error)') }} as squares,
        {{ exact('power(sum(error), 2)') }} - squares as products
    from errors
    group by grouping sets ((origin, series), (origin, skc, period_start))
    having count(*) > 1
),

correlations as (
    select
        is_over_time,
        greatest(least(sum(products) / sum(other_errors * squares), 1), 0) as correlation
    from sets
    group by is_over_time
    having count(*) >= 30 and sum(squares) > 0
)

select
    coalesce(max(correlation) filter (where is_over_time), 0.3) as period_correlation,
    coalesce(max(correlation) filter (where not is_over_time), 0.15) as store_correlation
from correlations
