-- A row a store, SKC and run of periods whose sales a file says are not known, which is not zero.
with

unknown as (
    select distinct
        lines.store,
        coalesce(sizes.skc, lines.skc) as skc,
        lines.sale_date
    from {{ ref('stg_sales_lines') }} as lines
    left join {{ ref('stg_sizes') }} as sizes on lines.skc = sizes.sku
    where lines.skipped = 'unknown period'
),

periods as (
    select
        store,
        skc,
        sale_date as first_day,
        {{ period_end('sale_date', 'grains.grain') }} as last_day
    from unknown
    inner join {{ ref('stg_grains') }} as grains on grains.table_name = 'sales'
    anti join {{ ref('stg_sales') }} using (store, skc, sale_date)
),

starts as (
    select
        *,
        lag(last_day) over (partition by store, skc order by first_day) as last_before,
        coalesce(first_day > last_before + 1, true) as starts_run
    from periods
),

runs as (
    select
        *,
        sum(starts_run::int) over (partition by store, skc order by first_day) as run
    from starts
)

select
    store,
    skc,
    min(first_day) as first_day,
    max(last_day) as last_day
from runs
group by store, skc, run
