-- Stores add up to SKCs; SKCs and the new-SKC remainder add up to subcategories, as regions do.
{% set sums = [
    ('store_skc_weekly', 'skc_weekly', 'skc', 'week_start', 'units'),
    ('skc_weekly', 'subcategory_weekly', 'subcategory', 'week_start', 'units - new_skc_units'),
    ('skc_monthly', 'subcategory_monthly', 'subcategory', 'month_start', 'units - new_skc_units'),
    ('region_weekly', 'subcategory_weekly', 'subcategory', 'week_start', 'units'),
] %}

with differences as (
    {%- for parts, whole, series, period_start, whole_units in sums %}
        {%- for level, units in [(parts, 'units'), (whole, '-(' ~ whole_units ~ ')')] %}
            select
                '{{ parts }} to {{ whole }}' as total,
                {{ series }} as series,
                {{ period_start }} as period_start,
                {{ units }} as difference
            from {{ ref('fct_forecast_' ~ level) }}
            {{ 'union all' if loop.first }}
        {%- endfor %}
        {{ 'union all' if not loop.last }}
    {%- endfor %}
)

select
    total,
    series,
    period_start,
    sum(difference) as excess
from differences
group by total, series, period_start
-- Each part is rounded to a millionth of a unit.
having abs(excess) > count(*) * 0.000002 + 1e-12 * sum(abs(difference))
