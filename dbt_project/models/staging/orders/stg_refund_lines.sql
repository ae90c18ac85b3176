-- A row a line that gives back goods or money, where any sale is also marked as undone. Some
-- exports only mark the sale. Others add such a line too, perhaps in a later file.
with

marks as (
    select distinct true as has_marks
    from {{ ref('stg_cells') }}
    where
        meaning in ('refunded', 'cancelled')
        or column_name in ('cancelled_at', 'line_refund', 'returned_units')
),

-- All the sources or none, which spares most folders a second reading of their lines.
sources as (select source_id from {{ ref('raw_files') }} cross join marks),

lines as not materialized (
    select * from {{ ref('stg_sales_signed') }} semi join sources using (source_id)
    where {{ is_loaded() }}
),

refunds as (
    select * from lines
    where (revenue < 0 or quantity < 0 and revenue is null) and not is_cancelled
),

refunded_orders as (
    select distinct
        channel,
        order_id
    from lines semi join refunds using (channel, order_id)
    where quantity > 0
)

select
    channel,
    refunded_orders.order_id,
    refunds.store,
    refunds.skc,
    refunds.date,
    refunds.quantity,
    refunds.is_return or refunds.is_refunded as is_called_refund
from refunds left join refunded_orders using (channel, order_id)
