{# A sales row's part in one slice. A week that straddles two months is split by days, and the
   second month takes the rest, so that the parts add up exactly. #}
{% macro slice_part(amount) -%}
    case when first_share = 1 then {{ amount }} when is_first_part then {{ exact(amount ~ ' * first_share') }} else {{ amount }} - {{ exact(amount ~ ' * first_share') }} end
{%- endmacro %}
