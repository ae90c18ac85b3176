-- A row for each store, SKC and day that an adjustment says to ignore: what sold, and what usually
-- did on that weekday in the eight weeks before. A weekly or monthly total is ignored whole.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

adjustments as (
    select
        adjustments.*,
        {{ period_start('start_date', 'sales_grain', 'week_start_isodow') }} as from_day,
        {{ period_start('end_date', 'sales_grain', 'week_start_isodow') }} as last_period,
        least({{ period_end('last_period', 'sales_grain') }}, coverage.end_day) as to_day
    from {{ ref('stg_adjustments') }} as adjustments cross join coverage
    where adjustments.action = 'ignore'
),

sales_rows as (
    select * from {{ ref('stg_sales') }}
    where exists (select 1 from adjustments)
),

-- An SKC has the subcategory that it had on as_of, unless it first sold later.
labels as (
    select
        skcs.skc,
        arg_min(skcs.subcategory, skcs.origin) as subcategory
    from {{ ref('int_skcs') }} as skcs inner join coverage on skcs.origin >= coverage.as_of
    group by skcs.skc
),

pairs as (
    select
        sales_rows.store,
        skc,
        labels.subcategory,
        min(sales_rows.sale_date) as first_row_date
    from sales_rows inner join labels using (skc)
    group by sales_rows.store, skc, labels.subcategory
),

scoped as (
    select
        *,
        {{ each_scope('pairs') }} as scope
    from pairs
),

spans as (
    select
        scoped.store,
        scoped.skc,
        scoped.first_row_date,
        adjustments.from_day,
        {{ each_period('greatest(from_day, first_row_date)', 'to_day', "'day'") }} as day
    from adjustments inner join scoped on {{ applies('adjustments', 'scoped') }}
),

ignored as (
    select
        * exclude (from_day),
        min(from_day) as from_day
    from spans
    group by all
),

totals as (
    select
        store,
        skc,
        sale_date,
        {{ period_end('sale_date', 'grain') }} as sale_end,
        sum(units) as units
    from sales_rows semi join ignored using (store, skc)
    where reversed_on is null
    group by all
),

sales as (
    select
        store,
        skc,
        units / (sale_end - sale_date + 1) as units,
        {{ each_period('sale_date', 'sale_end', "'day'") }} as day
    from totals
),

earlier as (
    select distinct
        store,
        skc,
        from_day,
        first_row_date,
        isodow(day) as weekday,
        from_day + cast((day - from_day) % 7 - 7 * unnest(range(1, 9)) as integer) as day
    from ignored
),

usual as (
    select
        store,
        skc,
        earlier.from_day,
        earlier.weekday,
        avg({{ exact('coalesce(sales.units, 0)') }}) as units
    from earlier
    anti join ignored using (store, skc, day)
    left join sales using (store, skc, day)
    where day >= earlier.first_row_date
    group by store, skc, earlier.from_day, earlier.weekday
)

select
    ignored.store,
    ignored.skc,
    ignored.day,
    {{ period_start('ignored.day', 'sales_grain', 'week_start_isodow') }} as sale_date,
    {{ period_end('sale_date', 'sales_grain') }} as known_on,
    {{ exact('coalesce(sales.units, 0)') }} as ignored_units,
    {{ exact('coalesce(usual.units, 0)') }} as usual_units
from ignored
left join sales using (store, skc, day)
left join usual
    on
        ignored.store = usual.store
        and ignored.skc = usual.skc
        and ignored.from_day = usual.from_day
        and isodow(ignored.day) = usual.weekday
cross join coverage
