-- A row for each place and SKU whose stock is known: what its projection starts from.
with weeks as (
    select
        basis.order_date,
        {{ period_start('basis.order_date', "'week'", 'settings.week_start_isodow') }}
            as first_week,
        (select max(demand.last_day) from {{ ref('int_order_demand') }} as demand) as last_day
    from {{ ref('int_order_basis') }} as basis cross join {{ ref('int_settings') }} as settings
)

select
    lines.store,
    lines.sku,
    lines.order_units,
    lines.transfer_units,
    coalesce(lines.demand_units, 0) as demand_units,
    coalesce(lines.safety_stock, 0) as safety_stock,
    weeks.first_week,
    weeks.order_date - weeks.first_week as days_gone,
    greatest((weeks.last_day - weeks.first_week) // 7 + 1, 1) as weeks
from {{ ref('fct_replenishment') }} as lines cross join weeks
where lines.shelf_units is not null
