-- A row a line of the purchase order files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(ref('raw_purchase_orders'), {
        'skc': 'text', 'sku': 'text', 'units': 'amount', 'due_date': 'day', 'store': 'text',
        'supplier': 'text', 'order_date': 'day', 'received_units': 'amount',
        'received_date': 'day', 'order_status': 'text', 'size': 'text', 'colour': 'text'
    }, as_text=['order_id']) }}
),

worded as (
    select
        * exclude (order_status),
        coalesce({{ fold_word('order_status') }}, '') as status,
        regexp_matches(status, '^(cancel|void|reject|declin|draft|rfq)|取消|作[废廢]|[驳駁]回|草稿')
            as is_cancelled,
        status similar to '(fully )?(received|delivered|closed|completed?|done)'
        or status similar to '(已|全部)(完成|[关關][闭閉]|入[库庫]|[收到][货貨])' as is_closed
    from typed
)

select
    * exclude (status, is_cancelled) replace (
        case
            when skipped is not null then skipped
            when is_cancelled then 'cancelled'
        end as skipped,
        case
            when fault is not null then fault
            when least(units, received_units) < 0
                then 'its quantity is below zero. Correct it, or delete the row.'
            when least(due_date, received_date) < order_date
                then 'it is due or received before it was ordered. Correct its dates.'
        end as fault
    )
from worded
