-- A row a line of the sales files, with its code, its store, and its units and money signed.
{{ config(materialized='ephemeral') }}
{% set moved = {'revenue': 'total', 'line_discount': 'discount', 'line_refund': 'refund'} %}
with

completed as (select * from {{ ref('stg_sales_completed') }}),

measured as ({{ with_unit_factor('completed', 'coalesce(skc, product_name)', 'units') }}
),

repeated as (
    select
        {%- for name in moved %}
            bool_or(column_name = '{{ name }}') as repeats_{{ name }},
        {%- endfor %}
        source_id
    from {{ ref('stg_repeated_money') }}
    group by source_id
),

-- Money that an export repeats on each line of an order moves to the order's own column.
lines as (
    select
        measured.* exclude (variant, detail_fault) replace (
            {%- for name, part in moved.items() %}
                if(repeats_{{ name }}, null, measured.{{ name }}) as {{ name }},
                coalesce(order_{{ part }}, if(repeats_{{ name }}, measured.{{ name }}, null))
                    as order_{{ part }},
            {%- endfor %}
            coalesce(fault, detail_fault) as fault,
            {{ full_name('product_name', 'variant') }} as product_name
        )
    from measured left join repeated using (source_id)
),

names_stores as (
    select count(*) > 0 as are_stores_named
    from {{ ref('stg_cell_texts') }}
    where table_name in ('sales', 'orders') and column_name = 'store' and text is not null
),

-- Where other sales name their stores, a channel's sales go under a store named for the channel.
sources as (
    select
        source_id,
        layout,
        coalesce(channel, '') as channel,
        blank_units,
        is_net,
        sources.channel is not null and are_stores_named as is_own_store,
        case
            when is_own_store then coalesce(by_channel.key, sources.channel)
            when sources.channel is not null then 'all'
            else if(has_stores, 'unknown', 'all')
        end as unnamed_store,
        doubtful.source_id is not null as has_doubtful_blanks
    from {{ ref('raw_files') }} as sources
    left join {{ ref('stg_doubtful_blanks') }} as doubtful using (source_id)
    {{ join_alias('by_channel', 'store', 'sources.channel') }}
    cross join names_stores
),

priced as (
    select
        lines.*,
        sources.* exclude (source_id),
        {{ in_own_unit('lines.units') }} as own_units,
        coalesce(by_name.key, lines.product_name) as name_as_code,
        coalesce(lines.status = 'returned' or lines.line_type = 'returned', false) as is_return,
        coalesce(
            lines.revenue,
            try_cast(lines.unit_price::decimal(38, 6) * lines.units as decimal(18, 6)),
            if(is_return, lines.line_refund, null)
        ) as before_discount,
        case
            when lines.percent_off is not null and lines.revenue is null
                then (before_discount * (1 - lines.percent_off / 100))::decimal(18, 6)
            -- Free shipping is written as a charge and a discount that cancel.
            when lines.line_discount = -lines.order_shipping then before_discount
            when lines.line_discount is not null
                then before_discount - sign(before_discount) * abs(lines.line_discount)
            else before_discount
        end::decimal(18, 6) as money
    from lines
    inner join sources on lines.source_id = sources.source_id
    {{ join_alias('by_name', 'skc', 'lines.product_name') }}
)

select
    * exclude (
        unnamed_store, has_doubtful_blanks, units, before_discount, money, percent_off,
        line_discount, status, line_type, refund_status, payment_status, cancelled_at, is_net,
        is_own_store, name_as_code, own_units, factor
    ) replace (
        coalesce(store, unnamed_store) as store,
        {{ in_own_unit('returned_units') }} as returned_units,
        case
            when skc is not null or has_doubtful_blanks then skc
            else coalesce(name_as_code, if(layout is null and money is null, null, '(no code)'))
        end as skc,
        if(refund_status = 'not_refunded', null, line_refund) as line_refund,
        -- Exports differ on the sign of a return's money.
        if(is_return or units < 0 and not is_net, -abs(money), money) as revenue
    ),
    store is null and is_own_store as is_channel_store,
    case
        when units is not null and is_net then own_units
        when units is not null then if(is_return or before_discount < 0, -abs(own_units), own_units)
        when blank_units = 'zero' or money < 0 or is_return and money is not null then 0
    end as quantity,
    coalesce(
        status = 'cancelled' or line_type = 'cancelled'
        -- Systems write 0000-00-00 and the like for never.
        or cancelled_at not similar to '(0|false|no|0000.*|19[07]0.*)', false
    ) as is_cancelled,
    coalesce('refunded' in (status, line_type, refund_status, payment_status), false) as is_refunded
from priced
