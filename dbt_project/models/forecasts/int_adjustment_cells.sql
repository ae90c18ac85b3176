-- A row for each adjustment and row of int_plan_days in its span, with that row's weight in it: the
-- model's forecast, or an even one where that is zero throughout.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

adjustments as (
    select * from {{ ref('stg_adjustments') }}
    where action != 'ignore'
),

days as (
    select
        *,
        {{ each_scope('days') }} as scope
    from {{ ref('int_plan_days') }} as days
),

matched as (
    select
        adjustments.adjustment_id,
        days.cell,
        days.day,
        days.model_units,
        if(
            sum(days.model_units) over (partition by adjustments.adjustment_id) > 1e-4,
            days.model_units + days.even_weight * 1e-9,
            days.even_weight
        ) as weight
    from adjustments inner join days on {{ applies('adjustments', 'days') }}
    where
        days.day between adjustments.start_date and adjustments.end_date
        and coalesce(adjustments.sku = days.sku, true)
),

open_sets as (
    select min(adjustments.start_date) as start_date
    from adjustments cross join coverage
    where adjustments.action = 'set' and adjustments.end_date > coverage.seen_through
    having count(*) > 0
),

sales as (
    select
        sales.*,
        {{ period_end('sales.sale_date', 'sales.grain') }} as sale_end,
        {{ each_scope('skcs') }} as scope
    from {{ ref('stg_sales') }} as sales
    inner join {{ ref('dim_skc') }} as skcs on sales.skc = skcs.skc and skcs.is_goods
    inner join coverage on sales.sale_date <= coverage.seen_through
    cross join open_sets
    where sale_end >= open_sets.start_date and coalesce(sales.reversed_on > coverage.as_of, true)
),

sold as (
    select
        adjustments.adjustment_id,
        sum(cast(
            sales.units * least((sale_end + 1 - start_date) / (sale_end + 1 - sale_date), 1)
            as decimal(18, 6)
        )) as units
    from adjustments inner join sales on {{ applies('adjustments', 'sales') }}
    where
        sales.sale_end >= adjustments.start_date
        and (adjustments.sku is null or adjustments.sku = sales.sku)
    group by adjustments.adjustment_id
),

-- A value is the whole span's. Days past the forecast keep their share, as do an add's days gone
-- by. A set counts what has sold so far.
spans as (
    select
        adjustment_id,
        adjustments.action,
        adjustments.start_date,
        count(*) as cells,
        max(matched.day) + 1 - min(matched.day) as days_seen,
        case adjustments.action
            when 'multiply' then adjustments.value
            when 'add'
                then
                    adjustments.value
                    * days_seen / (adjustments.end_date + 1 - adjustments.start_date)
            else
                greatest(adjustments.value - coalesce(sold.units, 0), 0)
                * days_seen / (adjustments.end_date + 1 - min(matched.day))
        end as value_seen,
        sum(cast(matched.weight as decimal(38, 18))) as total_weight
    from matched inner join adjustments using (adjustment_id) left join sold using (adjustment_id)
    group by
        adjustment_id, adjustments.action, adjustments.value, adjustments.start_date,
        adjustments.end_date, sold.units
)

select
    adjustment_id,
    matched.cell,
    spans.action,
    cast(spans.value_seen as double) as value,
    cast(matched.weight / spans.total_weight as decimal(38, 18)) as share,
    -- A set wins over other actions, and the narrower of two sets over the wider.
    first(if(spans.action = 'set', adjustment_id, null) ignore nulls) over (
        partition by matched.cell order by spans.cells asc, spans.start_date desc, adjustment_id asc
        rows between unbounded preceding and unbounded following
    ) as winning_set
from matched inner join spans using (adjustment_id)
