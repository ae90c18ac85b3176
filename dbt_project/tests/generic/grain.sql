{# Fails where two rows share the columns that identify a row. Digests are far quicker to count. #}
{% test grain(model, columns) %}

select {{ columns | join(', ') }}
from {{ model }}
where
    {{ digest(columns) }} in (
        select {{ digest(columns) }} from {{ model }}
        group by all
        having count(*) > 1
    )
group by all
having count(*) > 1

{% endtest %}
