-- A row a store, SKC and run of periods whose sales a file says are not known, which is not zero.
with

periods as (
    select distinct
        lines.store,
        lines.skc,
        lines.sale_date as first_day,
        {{ period_end('lines.sale_date', 'grains.grain') }} as last_day
    from {{ ref('stg_sales_lines') }} as lines
    inner join {{ ref('stg_grains') }} as grains on grains.table_name = 'sales'
    anti join {{ ref('stg_sales') }} using (store, skc, sale_date)
    where lines.skipped = 'unknown period'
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
