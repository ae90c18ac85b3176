-- A row for each level, series and period of the plan: the forecast made at as_of, with
-- adjustments.
with live as (
    select * from {{ ref('int_published_forecasts') }}
    where origin = (select coverage.as_of from {{ ref('int_coverage') }} as coverage)
),

backtested_levels as (
    select distinct level from {{ ref('int_origins') }}
    where not is_live
),

adjusted as (
    select
        live.*,
        changes.* exclude (level, series, period_start),
        live.units as model_units,
        {{ adjusted_demand('live.units - live.sold_units') }}
    from live
    left join {{ ref('int_adjusted_periods') }} as changes using (level, series, period_start)
)

select
    * exclude (
        origin, change, sure_units, new_skc_change, planned, shift, stretch, is_by_the_piece
    ) replace (
        {%- for quantile in ['p10', 'p50', 'p90'] %}
            if(change is null, {{ quantile }}, {{ adjusted_quantile(quantile) }}) as {{ quantile }},
        {%- endfor %}
        if(change is null, units, round(sold_units + planned, 6)) as units,
        if(change is null, new_skc_units, round(new_skc_units + new_skc_change, 6)) as new_skc_units
    ),
    origin as as_of,
    case
        when skc is null
            then subcategory in (select subcategory from {{ ref('rpt_top_subcategories') }})
        else skc in (select skc from {{ ref('rpt_top_skcs') }})
    end as is_top,
    level in (select level from backtested_levels) as is_backtested
from adjusted
