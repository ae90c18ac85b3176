-- A row for each level, series and period of the live forecast that adjustments touch: their
-- change.
with origins as (
    select * from {{ ref('int_origins') }}
    where is_live
),

keyed as (
    select
        origins.level,
        {{ series_of('days', 'origins') }} as series,
        {{ period_start('days.day', 'origins.grain', 'coverage.week_start_isodow') }} as period,
        days.* exclude (period_start)
    from {{ ref('int_adjusted_days') }} as days
    cross join origins
    cross join {{ ref('int_coverage') }} as coverage
),

changes as (
    select
        level,
        series,
        period as period_start,
        sum(units - model_units) as change,
        sum(sure_units) as sure_units,
        coalesce(sum(units - model_units) filter (where skc is null), 0) as new_skc_change,
        list_distinct(flatten(list(distinct adjustment_ids))) as adjustment_ids
    from keyed
    where series is not null
    group by level, series, period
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
