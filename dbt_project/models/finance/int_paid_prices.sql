-- A row for each SKC and date with money: what was paid, and what would have been with no
-- promotion. Rows are kept apart by the day on which they were reversed, which an earlier origin
-- did not know.
with lines as not materialized (
    select
        sales.store,
        sales.skc,
        sales.sale_date,
        {{ period_end('sales.sale_date', 'sales.grain') }} as sale_end,
        sales.reversed_on,
        sales.units,
        sales.returned_units,
        sales.revenue
    from {{ ref('stg_sales') }} as sales
    anti join {{ ref('int_ignored_sales') }} using (store, skc, sale_date)
    where sales.revenue is not null
),

discounts as (
    select
        store,
        skc,
        {{ period_start('day', 'coverage.sales_grain', 'coverage.week_start_isodow') }}
            as sale_date,
        sum({{ exact('discount') }})
        / ({{ period_end('sale_date', 'coverage.sales_grain') }} + 1 - sale_date) as discount
    from {{ ref('int_promotion_days') }} cross join {{ ref('int_coverage') }} as coverage
    where discount > 0
    group by store, skc, sale_date, coverage.sales_grain
),

prices as (
    select * from {{ ref('int_shelf_prices') }}
),

-- An asof join sorts its rows, so SKCs with no listed price are kept out of it.
priced as (
    select * from lines anti join prices using (skc)
    union all by name
    select
        lines.*,
        listed.price
    from lines
    semi join prices using (skc)
    asof left join prices as listed
        on
            lines.store = listed.store
            and lines.skc = listed.skc
            and lines.sale_date >= listed.start_date
)

select
    lines.skc,
    lines.sale_date,
    lines.sale_end,
    lines.reversed_on,
    discounts.discount is not null as is_promoted,
    lines.price is not null as is_listed,
    sum(lines.units) as units,
    sum(lines.returned_units) as returned_units,
    sum(lines.revenue) as net_revenue,
    coalesce(sum(lines.revenue) filter (where lines.units > 0), 0) as gross_revenue,
    sum({{ exact('lines.revenue / (1 - least(coalesce(discounts.discount, 0), 0.9))') }})
    filter (where lines.units > 0) as unpromoted_revenue,
    sum({{ exact('lines.units * lines.price') }}) as listed_revenue
from priced as lines
left join discounts using (store, skc, sale_date)
group by all
