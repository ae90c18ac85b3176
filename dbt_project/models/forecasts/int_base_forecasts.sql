-- A row for each level, origin, series and period: the combined forecast before reconciling, in
-- decimals so that its sums are exact.
with combined as (
    select * from {{ ref('fit_combination') }}
),

origins as (
    select * from {{ ref('int_origins') }}
),

periods as (
    select * from {{ ref('int_periods') }}
),

-- Before the first complete period the models have nothing to learn from.
without_history as (
    select origins.*
    from origins
    anti join periods
        on
            origins.grain = periods.grain
            and origins.origin >= periods.period_end
            and periods.is_complete
),

run_rates as (
    select
        history.level,
        without_history.origin,
        history.series,
        7 * sum({{ exact('history.demand_units') }}) / (
            select count(*) from {{ ref('int_sales_days') }} as days
            where days.date_day <= without_history.origin and not days.is_missing_export
        ) as units
    from {{ ref('int_series_history') }} as history
    inner join without_history
        on history.level = without_history.level and history.known_on <= without_history.origin
    where without_history.grain = 'week'
    group by history.level, without_history.origin, history.series
)

select
    combined.level,
    combined.origin,
    combined.series,
    series.store,
    series.skc,
    series.subcategory,
    combined.period_start,
    combined.horizon,
    {{ exact('coalesce(run_rates.units, combined.units)') }} as units,
    {{ exact('coalesce(run_rates.units / 2, combined.p10)') }} as p10,
    {{ exact('coalesce(run_rates.units, combined.p50)') }} as p50,
    {{ exact('coalesce(run_rates.units * 2, combined.p90)') }} as p90,
    {{ exact('combined.season_effect') }} as season_effect,
    {{ exact('combined.holiday_effect') }} as holiday_effect,
    {{ exact('combined.promotion_effect') }} as promotion_effect,
    combined.history_periods
from combined
inner join {{ ref('int_series') }} as series
    on combined.level = series.level and combined.series = series.series
left join run_rates
    on
        combined.level = run_rates.level
        and combined.origin = run_rates.origin
        and combined.series = run_rates.series
