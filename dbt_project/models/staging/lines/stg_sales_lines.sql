-- A row a line of the sales files, typed, with why it is skipped or rejected if it is.
with

sources as (
    select
        source_id,
        len(periods) > 0 as is_wide,
        header_of['date'] as date_header,
        coalesce(header_of['skc'], 'the name') as skc_header,
        header_of['units'] as units_header,
        [upper(code) for code in files.non_goods || settings.non_goods || ['(no code)']]
            as non_goods
    from {{ ref('raw_files') }} as files cross join {{ ref('raw_settings') }} as settings
),

-- A refund is taken off once: by a line of its own if it has one, or else here.
refunded as (
    select
        lines.* exclude (sku, size, colour),
        sizes.skc as listed_skc,
        sizes.sku,
        accounted.line is not null as has_refund_line,
        has_refund_line or quantity < 0 or coalesce(revenue < 0, false) as is_accounted_for,
        if(is_accounted_for, 0, coalesce(abs(lines.returned_units), 0)) as units_back,
        case
            when is_accounted_for then 0
            when line_refund != 0 then abs(line_refund)
            when units_back > 0 and quantity > 0 then revenue * least(units_back / quantity, 1)
            else 0
        end::decimal(18, 6) as money_back,
        is_refunded and not is_accounted_for and units_back = 0
        and not coalesce(money_back > 0 and money_back < revenue, false) as is_wholly_refunded
    from {{ ref('stg_sales_signed') }} as lines
    left join {{ ref('stg_refunded_sales') }} as accounted using (source_id, line)
    {{ join_sizes('lines') }}
)

select
    source_id,
    line,
    date as sale_date,
    time_of_day as sale_time,
    store,
    is_channel_store,
    skc,
    -- Where the line names a size of the product file: its SKC, and that size's code.
    listed_skc,
    sku,
    product_name,
    name_meaning is null and upper(skc) not in sources.non_goods as is_goods,
    subcategory,
    order_id,
    quantity,
    units_back,
    revenue - money_back as revenue,
    currency,
    -- One column for the six, which are nearly always empty.
    if(coalesce({{ order_money() }}) is null, null, [{{ order_money() }}]) as order_money,
    case
        when skipped is not null then skipped
        when name_meaning = 'charge' then 'shipping, tax or fee'
        when is_cancelled and not has_refund_line or is_wholly_refunded then 'cancelled'
        when quantity is not null or fault is not null then null
        when is_wide then 'blank'
        when blank_units = 'unknown' and date is not null and skc is not null then 'unknown period'
    end as skipped,
    case
        when fault is not null or file_fault is not null then fault
        when date is null and date_header is null
            then 'its order is in no list of orders, which would give its date. Add that export.'
        when date is null then {{ blank_fault('date_header') }}
        when skc is null then {{ blank_fault('skc_header') }}
        when quantity is null then {{ blank_fault('units_header') }}
        when refunded.revenue is null and unit_price is not null and quantity != 0
            then 'units times price is past the limit of 12 digits. Correct the row.'
    end as fault,
    file_fault
from refunded inner join sources using (source_id)
