-- A row for each adjustment and base period that it changes: the model's forecast for its stores
-- and products, and what it alone makes of that. The days are those that the sales can tell apart.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

days as (
    select
        *,
        {{ each_scope('days') }} as scope
    from {{ ref('int_adjusted_days') }} as days
),

spans as (
    select
        adjustments.*,
        {{ period_start('start_date', 'sales_grain', 'week_start_isodow') }} as from_day,
        {{ period_start('end_date', 'sales_grain', 'week_start_isodow') }} as last_period,
        {{ period_end('last_period', 'sales_grain') }} as to_day
    from {{ ref('stg_adjustments') }} as adjustments cross join coverage
    where adjustments.action != 'ignore'
),

alone as (
    select
        spans.adjustment_id,
        days.period_start,
        days.day,
        days.model_units,
        case
            when cells.action = 'set' then days.units
            when spans.adjustment_id not in coalesce(days.adjustment_ids, []) then days.model_units
            when cells.action = 'multiply' then days.model_units * cells.value
            else greatest(days.model_units + cells.value * cells.share, 0)
        end as units
    from spans
    inner join days on {{ applies('spans', 'days') }}
    left join {{ ref('int_adjustment_cells') }} as cells
        on spans.adjustment_id = cells.adjustment_id and days.cell = cells.cell
    where days.day between spans.from_day and spans.to_day and coalesce(spans.sku = days.sku, true)
)

select
    adjustment_id,
    min(day) as first_day,
    max(day) as last_day,
    round(cast(sum(model_units) as double), 6) as model_units,
    round(cast(sum(cast(units as decimal(28, 9))) as double), 6) as units
from alone
group by adjustment_id, period_start
