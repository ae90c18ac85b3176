{# Fails where two rows share the columns that identify a row. Hashes are far quicker to count. #}
{% test grain(model, columns) %}

select {{ columns | join(', ') }}
from {{ model }}
where
    hash({{ columns | join(', ') }}) in (
        select hash({{ columns | join(', ') }}) from {{ model }}
        group by all
        having count(*) > 1
    )
group by all
having count(*) > 1

{% endtest %}
