-- A row for each store, SKC and forecast day, with adjustments.
with changes as (
    select
        store,
        skc,
        day as period_start,
        cast(sum(units - model_units) as double) as change,
        cast(sum(sure_units) as double) as sure_units
    from {{ ref('int_adjusted_days') }}
    group by store, skc, day
),

days as (
    select
        forecasts.* exclude (sold_units),
        series.store,
        series.skc,
        series.subcategory,
        series.is_by_the_piece,
        0 as sold_units
    from {{ ref('fit_forecasts') }} as forecasts
    inner join {{ ref('int_series') }} as series using (origin, series)
    where
        forecasts.level = 'store_skc_daily'
        and series.store is not null
        and forecasts.horizon <= (select horizon_days from {{ ref('raw_settings') }})
),

adjusted as (
    select
        days.* replace (
            {%- for quantile in ['p10', 'p50', 'p90'] %}
                round({{ quantile }}, if(is_by_the_piece, 0, 6))
                    as {{ quantile }}{{ ',' if not loop.last }}
            {%- endfor %}
        ),
        days.units as model_units,
        changes.change,
        {{ adjusted_demand('days.units') }}
    from days left join changes using (store, skc, period_start)
)

select
    store,
    skc,
    subcategory,
    period_start as date_day,
    horizon,
    if(change is null, units, round(planned, 6)) as units,
    {%- for quantile in ['p10', 'p50', 'p90'] %}
        if(change is null, {{ quantile }}, {{ adjusted_quantile(quantile) }}) as {{ quantile }},
    {%- endfor %}
    origin as as_of,
    model_units
from adjusted
order by store, skc, date_day
