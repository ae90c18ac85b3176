{# The parts of a forecast, in units, beside its base. #}
{% macro effect_columns() -%}
    season_effect holiday_effect event_effect price_effect promotion_effect
{%- endmacro %}


{# A day before every period that is forecast, as an origin may fall at the end of an open month. #}
{% macro before_forecasts() -%}
    (select min(every_origin.origin) - 31 from {{ ref('int_origins') }} as every_origin)
{%- endmacro %}


{# The parts of a forecast that what is known ahead accounts for. #}
{% macro planned_effects(row) -%}
    ({{ row }}.event_effect + {{ row }}.price_effect + {{ row }}.promotion_effect)
{%- endmacro %}
