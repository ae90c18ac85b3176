-- One row: the last day of ordinary trading, the end of its period, and as_of. Later lines, such as
-- a pre-order or a mistyped date, are passed over if they are far fewer than the 28 selling days
-- before them would predict. The test is made on all sales and on each store that trades regularly,
-- and the latest day wins, so that late exports from other stores do not hold it back.
with

days as (
    select
        store,
        sale_date,
        count(*) as lines,
        sum(greatest(quantity, 0)) as units,
        -- A row of zero units shows that the export covers its day.
        bool_or(quantity = 0 and units_back = 0) as has_zero_rows
    from ({{ without_replaced_days('stg_sales_lines', 'sale_date') }}) as kept
    where {{ is_loaded() }}
    group by grouping sets ((store, sale_date), (sale_date))
),

compared as (
    select
        store,
        sale_date,
        count(*) over usual as usual_days,
        avg(lines) over usual as usual_lines,
        avg(units) over usual as usual_units,
        quantile_disc(lines, 0.1) over usual as quiet_lines,
        quantile_disc(units, 0.1) over usual as quiet_units,
        (sale_date - min(sale_date) over usual) / (usual_days - 1) as usual_step,
        (max(sale_date) over later - sale_date) / usual_step as expected_days,
        count(*) over later as later_days,
        sum(lines) over later as later_lines,
        sum(units) over later as later_units,
        max(lines) over later as busiest_lines,
        max(units) over later as busiest_units,
        bool_or(has_zero_rows) over later as has_later_zero_rows
    from days
    window
        usual as (partition by store order by sale_date rows 27 preceding),
        later as (
            partition by store order by sale_date rows between 1 following and unbounded following
        )
),

judged as (
    select
        *,
        later_lines / (usual_lines * expected_days) as line_share,
        later_units / nullif(usual_units * expected_days, 0) as unit_share,
        later_lines = 1 and line_share <= 0.15 or later_days = 1 and expected_days >= 14 as is_lone,
        busiest_lines >= quiet_lines / 2
        and (busiest_units >= quiet_units / 2 or has_later_zero_rows) as has_full_day,
        later_lines <= usual_lines or later_units <= usual_units or line_share <= 0.05 as is_small,
        not has_full_day and is_small and least(line_share, unit_share) <= 0.2 as is_thin
    from compared
),

last_days as (
    select * from judged
    where later_days = 0 or (usual_days >= 5 and later_days <= 28 and (is_lone or is_thin))
    qualify row_number() over (partition by store order by sale_date) = 1
),

latest as (
    select max(stores.sale_date) as sale_date
    from last_days as stores inner join last_days as total on total.store is null
    where
        stores.store is null
        or (stores.usual_days >= 14 and stores.usual_step <= 2 * total.usual_step)
)

select
    latest.sale_date,
    {{ period_end('latest.sale_date', 'grains.grain') }} as period_last_day,
    coalesce(settings.as_of, period_last_day) as effective_as_of
from latest
cross join {{ ref('raw_settings') }} as settings
left join {{ ref('stg_grains') }} as grains on grains.table_name = 'sales'
