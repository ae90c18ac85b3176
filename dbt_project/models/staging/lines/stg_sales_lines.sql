-- A row a line of the sales files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(ref('raw_sales'), {
        'date': 'day', 'skc': 'text', 'units': 'amount', 'revenue': 'amount',
        'unit_price': 'amount', 'store': 'text', 'subcategory': 'text', 'status': 'meaning'
    }, ['order_id']) }}
),

sources as (
    select
        source_id,
        len(periods) > 0 as is_wide,
        if(has_stores, 'unknown', 'all') as unnamed_store
    from {{ ref('raw_files') }}
),

-- Some exports mark the sale itself as refunded. Others keep it and add a negative line.
sources_with_refund_lines as (
    select distinct source_id from typed
    where status in ('refunded', 'returned') and units < 0
),

signed as (
    select
        typed.*,
        sources.is_wide,
        sources.unnamed_store,
        typed.status = 'cancelled'
        or typed.status = 'refunded' and refunds.source_id is null as is_cancelled,
        if(typed.status = 'returned', -abs(typed.units), typed.units) as quantity,
        coalesce(
            typed.revenue,
            try_cast(typed.unit_price::decimal(38, 6) * typed.units as decimal(18, 6))
        ) as money
    from typed
    inner join sources on typed.source_id = sources.source_id
    left join sources_with_refund_lines as refunds on typed.source_id = refunds.source_id
)

select
    source_id,
    line,
    date as sale_date,
    time_of_day as sale_time,
    coalesce(store, unnamed_store) as store,
    skc,
    subcategory,
    order_id,
    quantity,
    -- Exports differ on the sign of a return's money.
    if(quantity < 0, -abs(money), money) as revenue,
    case
        when skipped is not null then skipped
        when is_cancelled then 'cancelled'
        when is_wide and quantity is null and fault is null then 'blank'
    end as skipped,
    case
        when fault is not null then fault
        when money is null and unit_price is not null
            then 'units times price is past the limit of 12 digits. Correct the row.'
    end as fault,
    file_fault
from signed
