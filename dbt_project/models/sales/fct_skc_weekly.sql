-- A row for each SKC and week, from its launch or first row to the shared end.
with skc_weeks as (
    select * from {{ ref('int_skc_periods') }}
    where grain = 'week'
)

select
    skc,
    subcategory,
    period_start as week_start,
    cast(units as double) as units,
    is_complete,
    has_missing_export,
    cast(returned_units as double) as returned_units,
    cast(lost_units as double) as lost_units,
    cast(demand_units as double) as demand_units,
    revenue,
    gross_revenue / nullif(priced_units, 0) as selling_price,
    1 - gross_revenue / nullif(priced_units * cast(tag_price as double), 0) as discount,
    cast(on_hand as double) as on_hand,
    cast(stores_with_stock_known as integer) as stores_with_stock_known
from skc_weeks
order by skc, week_start
