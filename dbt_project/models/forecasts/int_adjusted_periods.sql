-- A row for each level, series and period of the live forecast that adjustments touch: their
-- change.
with origins as (
    select * from {{ ref('int_origins') }}
    where is_live
),

keyed as (
    select
        origins.level,
        origins.grain,
        {{ series_of('days', 'origins') }} as series,
        {{ period_start('days.day', 'origins.grain', 'coverage.week_start_isodow') }} as period,
        days.* rename (period_start as week_start)
    from {{ ref('int_adjusted_days') }} as days
    cross join origins
    cross join {{ ref('int_coverage') }} as coverage
),

summed as (
    select
        level,
        grain,
        series,
        period as period_start,
        min(week_start) as week_start,
        sum(model_units) as touched_units,
        sum(units - model_units) as change,
        sum(sure_units) as sure_units,
        coalesce(sum(units - model_units) filter (where skc is null), 0) as new_skc_change,
        list_distinct(flatten(list(distinct adjustment_ids))) as adjustment_ids
    from keyed
    where series is not null
    group by level, grain, series, period
),

daily as (
    select * replace ({{ exact('units') }} as units) from {{ ref('fit_forecasts') }}
),

-- A daily forecast has its own shape, so it is changed in proportion, and then held to its week.
days as (
    select
        summed.*,
        daily.units as day_units,
        sum(summed.touched_units) over one_week / nullif(sum(daily.units) over one_week, 0)
            as touched_share,
        coalesce(daily.units * touched_share / nullif(summed.touched_units, 0), 1) as stretch,
        cast(greatest(
            daily.units + summed.sure_units + (summed.change - summed.sure_units) * stretch, 0
        ) as decimal(28, 9)) as moved,
        sum(daily.units + summed.change) over one_week as week_units
    from summed
    inner join origins using (level, grain)
    inner join daily using (level, origin, series, period_start)
    where grain = 'day'
    window one_week as (partition by level, series, summed.week_start)
),

changes as (
    select * from summed
    where grain != 'day'
    union all by name
    select
        * replace (
            coalesce(moved * week_units / nullif(sum(moved) over one_week, 0), 0) - day_units
                as change
        )
    from days
    window one_week as (partition by level, series, week_start)
),

notes as (
    select
        ids.adjustment_ids,
        string_agg(distinct adjustments.reason, '; ' order by adjustments.reason) as reason,
        string_agg(distinct adjustments.author, '; ' order by adjustments.author) as author
    from (select distinct adjustment_ids from changes) as ids  -- noqa: ST05
    inner join {{ ref('stg_adjustments') }} as adjustments
        on adjustments.adjustment_id in ids.adjustment_ids
    group by ids.adjustment_ids
)

select
    changes.level,
    changes.series,
    changes.period_start,
    cast(changes.change as double) as change,
    cast(changes.sure_units as double) as sure_units,
    cast(changes.new_skc_change as double) as new_skc_change,
    notes.reason,
    notes.author
from changes left join notes using (adjustment_ids)
