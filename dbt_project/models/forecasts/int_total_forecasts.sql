-- A row for each week and month of the plan: the whole company's forecast, with adjustments.
with subcategories as (
    select
        published.grain,
        period_start,
        published.horizon,
        origin,
        {{ total('published.units') }} as model_units,
        {{ total('published.sold_units') }} as sold_units,
        {{ total('coalesce(changes.change, 0)') }} as change,
        {{ total('coalesce(changes.sure_units, 0)') }} as sure_units,
        bool_and(published.is_by_the_piece) as is_by_the_piece
    from {{ ref('int_published_forecasts') }} as published
    inner join {{ ref('int_origins') }} as origins using (level, origin)
    left join {{ ref('int_adjusted_periods') }} as changes using (level, series, period_start)
    where origins.is_live and origins.grain != 'day' and not origins.by_skc
    group by all
),

adjusted as (
    select
        subcategories.*,
        {%- for quantile in ['p10', 'p50', 'p90'] %}
            subcategories.sold_units + totals.{{ quantile }} as {{ quantile }},
        {%- endfor %}
        {{ adjusted_demand('subcategories.model_units - subcategories.sold_units') }}
    from subcategories
    inner join {{ ref('fit_forecasts') }} as totals using (origin, period_start)
    where totals.level = 'total_' || subcategories.grain || 'ly'
)

select
    grain,
    period_start,
    horizon,
    round(sold_units + planned, 6) as units,
    {%- for quantile in ['p10', 'p50', 'p90'] %}
        {{ adjusted_quantile(quantile) }} as {{ quantile }},
    {%- endfor %}
    sold_units,
    origin as as_of,
    model_units
from adjusted
