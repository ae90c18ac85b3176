{# The first days that sold, as a list for `real_start`. #}
{% macro first_sales(sale_date, units) -%}
    min({ 'day': {{ sale_date }}, 'units': {{ units }} }, 8) filter (where {{ units }} > 0)
{%- endmacro %}


{#
    When an SKC or a store really started, from its planned day and its first sales up to
    `seen_through`. Two days' sales or five units before the plan are previews, and more mean that
    it started sooner. It started later if, at its pace since, the wait would have seen seven sales.
    `earliest` is the first day on which a sale could have shown.
#}
{% macro real_start(planned, sales, earliest, seen_through) -%}
    {%- set early = '[sale for sale in ' ~ sales ~ ' if sale.day < ' ~ planned ~ ']' -%}
    {%- set since = '[sale for sale in ' ~ sales ~ ' if sale.day >= ' ~ planned ~ ']' -%}
    case when len({{ early }}) > 2 and list_sum([sale.units for sale in {{ early }}]) > 5 or len({{ early }}) > 5 then {{ sales }}[1].day
    when len({{ since }}) >= 3 and list_sum([least(sale.units, 3) for sale in {{ since }}[2:]]) * ({{ since }}[1].day - greatest({{ planned }}, {{ earliest }})) >= 7 * (coalesce({{ sales }}[8].day, {{ seen_through }}) - {{ since }}[1].day) then {{ since }}[1].day
    else {{ planned }} end
{%- endmacro %}
