-- Stores add up to SKCs; SKCs and the new-SKC remainder add up to subcategories, as regions do.
with differences as (
    select
        'stores to SKC' as total,
        skc as series,
        week_start,
        units
    from {{ ref('fct_forecast_store_skc_weekly') }}
    union all
    select
        'stores to SKC' as total,
        skc as series,
        week_start,
        -units as units
    from {{ ref('fct_forecast_skc_weekly') }}
    union all
    select
        'SKCs to subcategory' as total,
        subcategory as series,
        week_start,
        units
    from {{ ref('fct_forecast_skc_weekly') }}
    union all
    select
        'SKCs to subcategory' as total,
        subcategory as series,
        week_start,
        new_skc_units - units as units
    from {{ ref('fct_forecast_subcategory_weekly') }}
    union all
    select
        'regions to subcategory' as total,
        subcategory as series,
        week_start,
        units
    from {{ ref('fct_forecast_region_weekly') }}
    union all
    select
        'regions to subcategory' as total,
        subcategory as series,
        week_start,
        -units as units
    from {{ ref('fct_forecast_subcategory_weekly') }}
)

select
    total,
    series,
    week_start,
    sum(units) as difference
from differences
group by total, series, week_start
-- Each store's forecast for each SKC is rounded to a millionth of a unit.
having abs(sum(units)) > (
    select 0.000002 * count(*) from {{ ref('fct_forecast_store_skc_weekly') }}
    where horizon = 1
)
