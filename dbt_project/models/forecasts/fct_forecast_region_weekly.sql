-- A row for each region, subcategory and forecast week. SKCs that do not exist yet are shared among
-- regions in proportion to the rest of their subcategory's forecast.
with regions as (
    select
        stores.region,
        forecasts.subcategory,
        forecasts.week_start,
        sum({{ exact('forecasts.units') }}) as listed_units,
        sum({{ exact('forecasts.model_units') }}) as listed_model_units
    from {{ ref('fct_forecast_store_skc_weekly') }} as forecasts
    inner join {{ ref('dim_store') }} as stores on forecasts.store = stores.store
    group by stores.region, forecasts.subcategory, forecasts.week_start
),

shared as (
    select
        regions.*,
        subcategories.horizon,
        subcategories.as_of,
        (listed_model_units + 0.001) / sum(listed_model_units + 0.001) over whole as share,
        subcategories.new_skc_units * share as new_skc_units,
        (subcategories.model_units - sum(listed_model_units) over whole) * share as new_model_units
    from regions
    inner join {{ ref('fct_forecast_subcategory_weekly') }} as subcategories
        using (subcategory, week_start)
    window whole as (partition by subcategory, week_start)
)

select
    region,
    subcategory,
    week_start,
    horizon,
    round(listed_units + new_skc_units, 6) as units,
    round(new_skc_units, 6) as new_skc_units,
    as_of,
    round(listed_model_units + new_model_units, 6) as model_units
from shared
order by region, subcategory, week_start
