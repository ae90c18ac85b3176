-- A row for each level, origin, series and period: the forecast as published. A period that has
-- begun is what has sold plus what is to come.
-- Whole numbers for goods sold by the piece.
with sellable as (
    select
        * replace (
            {%- for quantile in ['p10', 'p50', 'p90'] %}
                if(is_by_the_piece, round({{ quantile }}), {{ quantile }})
                    as {{ quantile }}{{ ',' if not loop.last }}
            {%- endfor %}
        )
    from {{ ref('fit_forecasts') }} inner join {{ ref('int_series') }} using (level, origin, series)
)

select
    level,
    origins.grain,
    origin,
    series,
    if(origins.by_store, sellable.store, null) as store,
    sellable.skc,
    sellable.subcategory,
    sellable.period_start,
    sellable.horizon,
    {%- for amount in ['units', 'p10', 'p50', 'p90'] %}
        round(sellable.sold_units + sellable.{{ amount }}, 6) as {{ amount }},
    {%- endfor %}
    {%- for amount in ['new_skc_units', 'sold_units'] + effect_columns().split() %}
        sellable.{{ amount }},
    {%- endfor %}
    cast(sellable.history_periods as integer) as history_periods,
    sellable.is_by_the_piece
from sellable inner join {{ ref('int_origins') }} as origins using (level, origin)
where sellable.horizon <= origins.published_horizon
