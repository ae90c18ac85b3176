-- The rows of int_sales_slices, added up across stores once for all that need it.
{% set amounts = [
    'units', 'returned_units', 'reversed_units', 'priced_units', 'orders', 'squared_units',
    'week_unit_days', 'month_unit_days', 'revenue', 'gross_revenue'
] %}

select
    skc,
    slice_start,
    week_start,
    month_start,
    {%- for amount in amounts %}
        sum({{ amount }}) as {{ amount }},
    {%- endfor %}
    known_on
from {{ ref('int_sales_slices') }}
group by skc, slice_start, week_start, month_start, known_on
