-- A row a sales line that was later reversed in full, with the day that happened.
-- A return reverses the latest sale before it of the same SKC, store, units and money, within
-- reversal_days, if it names that order or is too large to be a coincidence.
with

settings as (
    select
        reversal_days,
        reversal_min_units
    from {{ ref('raw_settings') }}
),

is_daily as (
    select * from {{ ref('stg_grains') }}
    where table_name = 'sales' and grain = 'day'
),

lines as not materialized (
    select
        source_id,
        line,
        store,
        skc,
        sale_date,
        sale_date + coalesce(sale_time, time '00:00') as moment,
        quantity,
        coalesce(round(revenue, 2), 0) as money,
        revenue,
        order_id
    from ({{ without_replaced_days('stg_sales_lines', 'sale_date') }}) as kept
    where {{ is_loaded() }}
),

returns as (
    select
        lines.*,
        settings.*
    from lines
    cross join settings
    cross join is_daily
    where
        quantity < 0
        and revenue is distinct from 0
        and (-quantity >= reversal_min_units or lines.order_id is not null)
),

candidates as (
    select
        sales.source_id,
        sales.line,
        sales.sale_date,
        sales.moment,
        returns.sale_date as reversed_on,
        (returns.moment, returns.source_id, returns.line) as return_key,
        coalesce(sales.order_id = returns.order_id, false) as is_same_order
    from returns
    inner join lines as sales
        on
            returns.store = sales.store
            and returns.skc = sales.skc
            and -returns.quantity = sales.quantity
            and -returns.money = sales.money
            and returns.moment >= sales.moment
            and returns.sale_date - returns.reversal_days <= sales.sale_date
    where is_same_order or sales.quantity >= returns.reversal_min_units
),

matches as (
    select * from candidates
    qualify row_number() over (
        partition by return_key order by is_same_order desc, moment desc, source_id asc, line asc
    ) = 1
)

select
    source_id,
    line,
    sale_date,
    min(reversed_on) as reversed_on
from matches
group by source_id, line, sale_date
