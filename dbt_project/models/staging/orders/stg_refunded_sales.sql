-- A row a sale whose refund another line accounts for, perhaps in a later file. Some exports only
-- mark the sale, some add such a line, and some do both.
with

marks as (
    select distinct true as has_marks
    from {{ ref('stg_cells') }}
    where
        meaning in ('refunded', 'cancelled')
        or column_name in ('cancelled_at', 'line_refund', 'returned_units')
),

-- No sources if no cell marks a refund, which spares most folders a second scan of their lines.
sources as (select source_id from {{ ref('raw_files') }} cross join marks),

lines as (
    select
        source_id,
        line,
        channel,
        order_id,
        date,
        store,
        skc,
        quantity,
        revenue,
        line_refund,
        returned_units,
        is_return,
        is_refunded,
        is_cancelled
    from {{ ref('stg_sales_signed') }} semi join sources using (source_id)
    where {{ is_loaded() }}
),

marked as (
    select * from lines
    where quantity > 0 and (is_refunded or is_cancelled or line_refund != 0 or returned_units != 0)
),

refunds as (
    select * from lines
    where (revenue < 0 or quantity < 0 and revenue is null) and not is_cancelled
),

by_order as (
    select marked.*
    from marked
    semi join refunds
        on
            marked.channel = refunds.channel
            and marked.order_id = refunds.order_id
            and marked.date <= refunds.date
            and (marked.skc = refunds.skc or marked.is_refunded and refunds.quantity = 0)
),

-- Lines that are marked only because another line of their order has returned units.
by_other_line as (
    select marked.*
    from marked
    semi join marked as other
        on
            marked.channel = other.channel
            and marked.order_id = other.order_id
            and marked.returned_units = 0
            and other.returned_units != 0
    where coalesce(marked.line_refund, 0) = 0 and not marked.is_cancelled
),

sold as (
    select * from lines
    where quantity > 0
),

refunds_of_no_order as (
    select
        channel,
        store,
        skc,
        list(-quantity) as quantities,
        sum(if(quantity = 0, 1, -quantity)) as units_back,
        max(date) as last_refund
    from refunds
    anti join sold using (channel, order_id)
    where is_return or is_refunded
    group by channel, store, skc
),

-- Refunds that name no known order account for as many marked sales of their product as they have
-- units for, taking sales of the same quantity first.
by_product as (
    select marked.*
    from marked
    anti join by_order using (source_id, line)
    inner join refunds_of_no_order as back using (channel, store, skc)
    where marked.is_refunded and marked.date <= back.last_refund
    qualify back.units_back > sum(marked.quantity) over (
        partition by channel, store, skc
        order by
            back.quantities @> [marked.quantity] desc, marked.date desc, marked.quantity desc,
            marked.revenue desc, marked.source_id asc, marked.line asc
    ) - marked.quantity
)

{% for name in ['by_order', 'by_other_line', 'by_product'] %}
    select
        source_id,
        line
    from {{ name }}
    {{ 'union' if not loop.last }}
{% endfor %}
