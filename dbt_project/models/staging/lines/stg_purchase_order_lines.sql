-- A row a line of the purchase order files, typed, with why it is skipped or rejected if it is.
with

written as (
    {{ typed_rows(raw_list('purchase_orders'), {
        'skc': 'text', 'sku': 'text', 'units': 'amount', 'due_date': 'day', 'store': 'text',
        'supplier': 'text', 'order_date': 'day', 'received_units': 'amount',
        'received_date': 'day', 'order_status': 'meaning', 'size': 'text', 'colour': 'text',
        'unit': 'text', 'unit_factor': 'amount', 'base_units': 'amount', 'open_units': 'amount'
    }, as_text=['order_id']) }}
),

typed as ({{ with_unit_factor('written', 'skc', 'units') }}
),

-- A line below zero is a return to the supplier. Nothing is awaited from it.
signed as (
    select
        *,
        coalesce(least(units, received_units) < 0, false) as is_return,
        if(is_return, -1, 1) * abs({{ in_own_unit('units') }}) as ordered,
        coalesce(
            if(is_return, -1, 1) * abs({{ in_own_unit('received_units') }}),
            ordered - {{ in_own_unit('open_units') }},
            if(received_date is not null or order_status in ('received', 'closed'), ordered, 0)
        ) as received,
        -- A line that is only billed or closed is taken to have come, once it is due.
        coalesce(order_status = 'closed' and coalesce(received_units, open_units) is null, false)
            as is_presumed
    from typed
)

select
    * exclude (order_status, open_units, factor, is_return, ordered, received) replace (
        ordered as units,
        received as received_units,
        case
            when skipped is not null then skipped
            when order_status = 'cancelled' and received = 0 then 'cancelled'
        end as skipped,
        case
            when fault is not null then fault
            when least(due_date, received_date) < order_date and not is_return
                then 'it is due or received before it was ordered. Correct its dates.'
        end as fault
    ),
    is_return or coalesce(order_status != 'open', false) as is_closed
from signed
