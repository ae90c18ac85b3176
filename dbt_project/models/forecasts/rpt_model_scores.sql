-- A row for each level and model, over all of its backtests.
with scored as (
    select * from {{ ref('fct_model_forecasts') }}
    where actual_units is not null and not is_live
),

totals as (
    select
        level,
        model,
        {{ wape() }} as wape,
        {{ bias() }} as bias,
        {{ wape('p50') }} as p50_wape,
        avg(cast(actual_units < p10 as integer)) as below_p10,
        avg(cast(actual_units > p90 as integer)) as above_p90,
        avg(cast(fallback is not null as integer)) as fallback_share,
        count(distinct origin) as origins,
        count(*) as n
    from scored
    group by level, model
)

select
    totals.level,
    totals.model,
    totals.wape,
    naive.wape as naive_wape,
    1 - totals.wape / nullif(naive.wape, 0) as gain_over_naive,
    totals.bias,
    totals.p50_wape,
    totals.below_p10,
    totals.above_p90,
    totals.fallback_share,
    totals.origins,
    totals.n
from totals left join totals as naive on totals.level = naive.level and naive.model = 'naive'
order by totals.level, totals.wape, totals.model
