{# Fails where two rows share the columns that identify a row. #}
{% test grain(model, columns) %}

select {{ columns | join(', ') }}
from {{ model }}
group by all
having count(*) > 1

{% endtest %}
