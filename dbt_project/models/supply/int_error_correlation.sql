-- One row: how far the errors of different weeks went together, in the backtests of the forecast
-- that orders rest on.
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
        (coalesce(actuals.units, 0) - forecasts.units)
        / greatest({{ weekly_deviation('forecasts') }}, 1) as deviations,
        {{ exact('greatest(least(deviations, 3), -3)') }} as error
    from {{ ref('int_published_forecasts') }} as forecasts
    inner join basis using (level)
    left join actuals using (series, period_start)
    where
        forecasts.horizon <= 4
        and period_start + 6 <= basis.origin
        and actuals.is_missing is not true
),

-- The square of a sum, less its squares, is the sum of the products of different weeks.
paths as (
    select
        count(*) - 1 as other_weeks,
        {{ exact('sum(error * error)') }} as squares,
        {{ exact('power(sum(error), 2)') }} - squares as products
    from errors
    group by origin, series
    having count(*) > 1
)

select
    case
        when count(*) >= 30 and sum(squares) > 0
            then greatest(least(sum(products) / sum(other_weeks * squares), 1), 0)
        else 0.3
    end as week_correlation
from paths
