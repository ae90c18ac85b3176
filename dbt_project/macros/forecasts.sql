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


{# Moves a fit's quantile in step with a reconciled mean. `share` is the part of the fitted period
   that is to come and on sale. #}
{% macro moved_quantile(fit, quantile, share, units) -%}
    {%- set fitted_units = fit ~ '.units * ' ~ share -%}
    {#- Adding 1 keeps the ratio tame for slow sellers. -#}
    {%- set move = '(' ~ units ~ ' + 1) / (' ~ fitted_units ~ ' + 1)' -%}
    {%- set moved = fit ~ '.' ~ quantile ~ ' * ' ~ share ~ ' * ' ~ move -%}
    {#- A fit of nothing has no spread to move. -#}
    {%- set guess = {'p10': 0.5, 'p50': 1, 'p90': 2}[quantile] ~ ' * ' ~ units -%}
    {{ exact('if(' ~ units ~ ' * ' ~ fitted_units ~ ' = 0, ' ~ guess ~ ', ' ~ moved ~ ')') }}
{%- endmacro %}


{# Bands are calibrated for horizons of 1, 2 to 3, 4 to 7 periods and so on, numbered from 0. #}
{% macro horizon_span(horizon) -%}
    cast(floor(log2({{ horizon }})) as integer)
{%- endmacro %}
