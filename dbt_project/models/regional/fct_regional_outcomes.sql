-- A row for each region, origin and year that was forecast on time and has since been reported.
with history as (
    select * from {{ ref('fct_regional_history') }}
),

regional as (
    select * from {{ ref('int_regional') }}
),

build as (
    select * from {{ ref('rpt_build_info') }}
)

select
    history.region,
    history.origin_year,
    history.year,
    history.horizon,
    history.forecast_id,
    history.built_at,
    history.demand,
    history.p10,
    history.p90,
    regional.actual_demand,
    history.demand / regional.actual_demand - 1 as error
from history
inner join regional on history.region = regional.region and history.year = regional.year
cross join build
where not history.is_backtest and regional.actual_demand is not null
qualify
    row_number() over (
        partition by history.region, history.origin_year, history.year
        order by {{ last_in_earnest('history', 'build') }}
    ) = 1
order by history.region, history.origin_year, history.year
