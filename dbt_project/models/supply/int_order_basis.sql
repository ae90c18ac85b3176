-- One row, or none without weekly forecasts: which forecast orders rest on, and how far its errors
-- in different weeks went together in backtests.
with settings as (
    select * from {{ ref('int_settings') }}
),

stock as (
    select coalesce(bool_or(stock.store != 'all'), true) as is_by_store
    from {{ ref('stg_inventory') }} as stock
    inner join settings on stock.stock_date <= settings.as_of
    where stock.on_hand is not null
),

basis as (
    select
        settings.as_of,
        settings.seen_through,
        origins.level,
        max(origins.origin) as origin
    from settings
    cross join stock
    inner join {{ ref('int_origins') }} as origins on settings.as_of >= origins.origin
    where
        origins.level = case
            when settings.has_stores and stock.is_by_store then 'store_skc_weekly' else 'skc_weekly'
        end
    group by settings.as_of, settings.seen_through, origins.level
),

actuals as (
    select
        history.series,
        history.period_start,
        sum({{ exact('history.demand_units') }}) as units
    from {{ ref('int_series_history') }} as history
    inner join basis on history.level = basis.level and history.known_on <= basis.as_of
    group by history.series, history.period_start
),

-- In standard deviations, and capped, so that neither big sellers nor bulk orders decide alone.
errors as (
    select
        forecasts.origin,
        forecasts.series,
        {{ exact('greatest(least((coalesce(actuals.units, 0) - forecasts.units) / greatest('
            ~ weekly_deviation('forecasts') ~ ', 1), 3), -3)') }} as error
    from {{ ref('int_published_forecasts') }} as forecasts
    inner join basis on forecasts.level = basis.level
    inner join {{ ref('int_periods') }} as weeks on forecasts.period_start = weeks.period_start
    left join actuals
        on forecasts.series = actuals.series and forecasts.period_start = actuals.period_start
    where
        forecasts.horizon <= 4
        and weeks.grain = 'week'
        and weeks.is_complete
        and weeks.period_end <= basis.seen_through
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
),

correlation as (
    select
        case
            when count(*) >= 30 and sum(squares) > 0
                then greatest(least(sum(products) / sum(other_weeks * squares), 1), 0)
            else 0.3
        end as week_correlation
    from paths
)

select
    basis.*,
    correlation.week_correlation,
    -- Stock that is planned in total goes under 'all', or under the name of the only store.
    case
        when basis.level = 'store_skc_weekly' then null
        when settings.has_stores then 'all'
        else (
            select min(stores.store) from {{ ref('dim_store') }} as stores
            where stores.first_row_date <= basis.as_of
        )
    end as only_store
from basis cross join correlation cross join settings
