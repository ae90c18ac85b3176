-- A row for each subcategory and month, from its first SKC's start to the shared end.
with skc_months as (
    select
        *,
        {{ exact('priced_units * cast(tag_price as double)') }} as tag_value
    from {{ ref('int_skc_periods') }}
    where grain = 'month'
)

select
    subcategory,
    period_start as month_start,
    cast(sum(units) as double) as units,
    is_complete,
    has_missing_export,
    cast(sum(returned_units) as double) as returned_units,
    cast(sum(lost_units) as double) as lost_units,
    cast(sum(demand_units) as double) as demand_units,
    sum(revenue) as revenue,
    sum(gross_revenue) / nullif(sum(priced_units), 0) as selling_price,
    1 - sum(gross_revenue) filter (where tag_value > 0) / nullif(sum(tag_value), 0) as discount,
    cast(sum(on_hand) as double) as on_hand,
    cast(count(on_hand) as integer) as skcs_with_stock_known,
    cast(count(*) filter (where units > 0) as integer) as skcs_sold
from skc_months
group by subcategory, period_start, is_complete, has_missing_export
order by subcategory, month_start
