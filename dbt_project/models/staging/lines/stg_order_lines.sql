-- A row a line of the order files, which list orders without their goods: typed, with any fault.
{% set columns = {'date': 'day', 'store': 'text', 'status': 'meaning', 'currency': 'text'} %}
{% set money = dict.fromkeys(order_money().split(','), 'amount') %}

{{ typed_rows(ref('raw_orders'), dict(columns, **money), ['order_id']) }}
