-- A row a sales line whose order has money of its own, with its share of what the goods came to.
-- An order's figures only ever lower its lines', so that shipping, tax and fees stay out.
with

sources as (
    select
        source_id,
        form
    from {{ ref('raw_files') }}
),

forms as (
    select distinct sources.form
    from {{ ref('stg_sales_lines') }} inner join sources using (source_id)
    where order_money is not null
),

-- Cancelled lines stay in, as the order's discount was spread over them too.
lines as (
    select
        lines.*,
        {%- for name in order_money().split(',') %}
            lines.order_money[{{ loop.index }}] as {{ name }},
        {%- endfor %}
        sources.form,
        lines.skipped is null as is_kept
    from ({{ without_replaced_days('stg_sales_lines', 'sale_date') }}) as lines
    inner join sources using (source_id)
    semi join forms using (form)
    where
        coalesce(lines.skipped, 'cancelled') = 'cancelled'
        and lines.fault is null and lines.quantity > 0 and lines.order_id is not null
),

orders as (
    select
        form,
        order_id,
        store,
        sale_date,
        sale_time,
        sum(revenue) as listed,
        sum(revenue) filter (where is_kept) as kept,
        coalesce(max(order_tax), 0) as tax,
        max(order_total) - coalesce(max(order_shipping), 0) as with_tax,
        coalesce(
            max(order_revenue),
            least(with_tax - tax + 0 * listed, listed - max(abs(order_discount))),
            listed
        ) as stated,
        -- A refund includes tax, which is taken out unless the prices include it too. A refund
        -- equal to the shipping is not for goods.
        if(with_tax = stated, 1, stated / nullif(stated + tax, 0)) as share_for_goods,
        coalesce(nullif(max(abs(order_refund)), max(order_shipping)) * share_for_goods, 0)
            as refund,
        kept * least(stated / nullif(listed, 0), 1) as discounted,
        if(listed = 0, 0, greatest(least(discounted, stated - refund), 0)) as goods
    from lines
    group by form, order_id, store, sale_date, sale_time
    having stated is not null
),

-- Rounding running sums makes the shares add up to the cent.
running as (
    select
        lines.source_id,
        lines.line,
        orders.goods,
        greatest(if(orders.listed is null, lines.quantity, lines.revenue), 0) as weight,
        sum(weight) over (
            same_order order by lines.skc, weight, lines.source_id, lines.line
        ) as weight_so_far,
        nullif(sum(weight) over same_order, 0) as whole
    from lines
    inner join orders
        on
            (lines.form, lines.order_id, lines.store, lines.sale_date)
            = (orders.form, orders.order_id, orders.store, orders.sale_date)
            and lines.sale_time is not distinct from orders.sale_time
    where lines.is_kept and (lines.revenue is not null or orders.listed is null)
    window same_order as (
        partition by lines.form, lines.order_id, lines.store, lines.sale_date, lines.sale_time
    )
)

select
    source_id,
    line,
    round(goods * weight_so_far / whole, 2)::decimal(18, 6)
    - round(goods * (weight_so_far - weight) / whole, 2)::decimal(18, 6) as revenue
from running
