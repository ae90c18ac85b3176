-- A row a finding made while fitting: a shock that seasons leave out, or a forecaster that failed.
with shock_periods as (
    select
        shocks.*,
        {{ period_end('shocks.period_start', 'settings.base_grain') }} as period_end,
        -- The same for periods in a row.
        period_end - cast(sum(period_end - shocks.period_start + 1) over (
            partition by shocks.subcategory order by shocks.period_start
        ) as integer) as run
    from {{ ref('fit_shocks') }} as shocks cross join {{ ref('int_settings') }} as settings
),

shocks as (
    select
        'shock' as finding,
        min(period_start) as start_date,
        max(period_end) as end_date,
        round(avg({{ exact('ratio') }}), 2) as measure,
        format(
            '{} ran at {:.0f}% of the usual, unlike other years. Seasons leave this out.',
            coalesce('Subcategory ' || subcategory, 'Demand'), 100 * measure
        ) as detail
    from shock_periods
    group by subcategory, run
),

failures as (
    select
        'failed_forecaster' as finding,
        min(origin) as start_date,
        max(origin) as end_date,
        count(distinct series) as measure,
        format(
            'The forecaster {} {} at {}. The moving average stood in.', model, min(fallback), level
        ) as detail
    from {{ ref('fit_candidates') }}
    where starts_with(fallback, 'failed')
    group by level, model
)

select * from shocks
union all by name
select * from failures
