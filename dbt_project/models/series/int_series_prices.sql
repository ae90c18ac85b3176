-- A row for each version of an SKC's series and period in which its listed shelf price moves. Each
-- amount is a change from the period before, as a mean over the days and the series' stores:
-- `listed` of the share that has a listed price, and `log_price` of that price's logarithm.
with pairs as (
    select * from {{ ref('int_store_skcs') }}
    semi join {{ ref('stg_prices') }} using (skc)
),

steps as (
    select
        *,
        ln(price) - lag(ln(price), 1, 0) over in_order as log_price_step,
        if(row_number() over in_order = 1, 1, 0) as listed_step
    from {{ ref('int_shelf_prices') }}
    window in_order as (partition by store, skc order by start_date)
    qualify log_price_step != 0 or listed_step = 1
),

members as (
    select
        origins.level,
        origin,
        origins.grain,
        {{ series_of('pairs', 'origins') }} as series,
        pairs.store,
        pairs.skc,
        1 / count(*) over (partition by origins.level, origin, series) as weight
    from pairs inner join {{ ref('int_origins') }} as origins using (origin)
    where origins.by_skc
),

-- A step counts for the rest of its own period, and in full from the next.
parts as (
    select
        members.*,
        versions.known_until,
        steps.log_price_step,
        steps.listed_step,
        {{ period_start('coverage.first_day', 'members.grain', 'week_start_isodow') }}
            as first_period,
        greatest(steps.start_date, first_period) as step_day,
        {{ period_start('step_day', 'members.grain', 'week_start_isodow') }} as step_period,
        {{ period_end('step_period', 'members.grain') }} + 1 as next_period,
        (next_period - step_day) / (next_period - step_period) as rest,
        unnest([step_period, next_period]) as period_start,
        unnest([rest, 1 - rest]) as part
    from members
    inner join {{ ref('int_series_versions') }} as versions
        on
            members.level = versions.level
            and members.series = versions.series
            and members.origin = versions.known_on
    inner join steps on members.store = steps.store and members.skc = steps.skc
    cross join {{ ref('int_coverage') }} as coverage
),

changes as (
    select
        level,
        series,
        origin as known_on,
        known_until,
        period_start,
        sum(cast(log_price_step * part * weight as decimal(18, 12))) as log_price,
        sum(cast(listed_step * part * weight as decimal(18, 12))) as listed
    from parts
    where part > 0
    group by level, origin, known_until, series, period_start
)

select * from changes unpivot (amount for input in (log_price, listed))
where amount != 0
