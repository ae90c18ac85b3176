-- A row a line of the sales files, typed, and completed from its order.
{{ config(materialized='ephemeral') }}
{% set columns = {
    'date': 'day', 'skc': 'text', 'units': 'amount', 'revenue': 'amount', 'unit_price': 'amount',
    'store': 'text', 'subcategory': 'text', 'product_name': 'text', 'status': 'meaning'
} %}

with

typed as (
    {{ typed_sales(ref('raw_sales'), columns, also=[
        'coalesce(revenue_cell.currency, unit_price_cell.currency) as currency_sign',
        'product_name_cell.meaning as name_meaning'
    ]) }}
)

select
    typed.* exclude (currency_sign) replace (
        {%- for name in ['date', 'time_of_day', 'store', 'status'] %}
            coalesce(typed.{{ name }}, stated.{{ name }}, listed.{{ name }}) as {{ name }},
        {%- endfor %}
        {%- for name in order_money().split(',') %}
            coalesce(typed.{{ name }}, listed.{{ name }}) as {{ name }},
        {%- endfor %}
        coalesce(typed.cancelled_at, stated.cancelled_at) as cancelled_at,
        coalesce(typed.currency, stated.currency, listed.currency, typed.currency_sign) as currency,
        -- A line named "Postage" that has a code of its own is goods, unless non_goods lists it.
        if(coalesce(typed.skc = typed.product_name, true), name_meaning, null) as name_meaning
    )
from typed
{{ join_order('typed') }}
