-- A row for each store and day from its first sales row on, or each week or month of such totals.
with settings as (
    select * from {{ ref('int_settings') }}
),

-- A row of zero units shows that the export covers its period. A stray return does not.
heard as (
    select
        store,
        sale_date,
        count(*) as lines,
        sum(units) as units
    from {{ ref('stg_sales') }}
    where returned_units = 0 and written_off_units = 0
    group by store, sale_date
),

spine as (
    select
        heard.store,
        settings.sales_grain,
        {{ each_period('min(heard.sale_date)', 'settings.end_day', 'settings.sales_grain') }}
            as sale_date
    from heard cross join settings
    group by heard.store, settings.sales_grain, settings.end_day
)

select
    store,
    sale_date,
    {{ period_end('sale_date', 'spine.sales_grain') }} as sale_end,
    if(spine.sales_grain = 'day', isodow(sale_date), 0) as weekday,
    coalesce(heard.lines, 0) as lines,
    coalesce(heard.units, 0) as units
from spine left join heard using (store, sale_date)
