-- Units, returns and revenue are the same in staging and in every sales mart.
{% set marts = ['fct_sales', 'fct_skc_weekly', 'fct_subcategory_monthly'] %}

with totals as (
    {%- for table in ['stg_sales'] + marts %}
        select
            '{{ table }}' as source,
            coalesce(sum({{ exact('units') }}), 0) as units,
            coalesce(sum({{ exact('returned_units') }}), 0) as returned_units,
            coalesce(sum(revenue), 0) as revenue
        from {{ ref(table) }}
        {% if not loop.last %}union all{% endif %}
    {%- endfor %}
)

select marts.*
from totals as marts
inner join totals as staged on staged.source = 'stg_sales'
cross join {{ ref('int_coverage') }} as settings
where
    (marts.source != 'fct_skc_weekly' or settings.sales_grain != 'month')
    and (
        marts.revenue != staged.revenue
        or abs(marts.units - staged.units) > 0.001
        or abs(marts.returned_units - staged.returned_units) > 0.001
    )
