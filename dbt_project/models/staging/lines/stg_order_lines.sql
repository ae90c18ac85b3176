-- A row a line of the order files, which list orders without their goods: typed, with any fault.
{% set columns = {'date': 'day', 'store': 'text', 'status': 'meaning', 'currency': 'text'} %}
{% set money = dict.fromkeys(order_money().split(','), 'amount') %}

with

typed as ({{ typed_rows(ref('raw_orders'), dict(columns, **money), ['order_id']) }}
),

dated as (
    select
        *,
        {{ is_loaded() }} as is_loaded,
        max(date) filter (where is_loaded) over (partition by source_id) as last_day
    from typed
)

select
    * exclude (is_loaded, last_day),
    -- Of an order that was exported twice, the line in the export that runs later stands.
    is_loaded and row_number() over (
        partition by order_id, is_loaded order by last_day desc, source_id desc, line desc
    ) = 1 as is_latest
from dated
