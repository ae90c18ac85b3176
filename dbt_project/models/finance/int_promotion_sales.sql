-- A row for each promotion, SKC and base period seen: what it sold on the promotion's days, and
-- what it would have without. A weekly or monthly total's lift is all put down to its promoted
-- days.
with coverage as (
    select * from {{ ref('int_coverage') }}
),

stores as (
    select stores.* from {{ ref('int_stores') }} as stores
    inner join coverage on stores.origin = coverage.as_of
),

days as (
    select
        days.*,
        stores.pattern,
        {{ period_start('day', 'sales_grain', 'week_start_isodow') }} as sale_date,
        {{ period_start('day', 'base_grain', 'week_start_isodow') }} as period_start,
        {{ period_end('sale_date', 'sales_grain') }} as sale_end,
        {{ period_end('period_start', 'base_grain') }} as period_end,
        {{ trade('period_start', 'period_end', 'pattern') }} as period_trade,
        {{ trade('day', 'day', 'pattern') }} / period_trade as day_share,
        {{ trade('sale_date', 'sale_end', 'pattern') }} / period_trade as sale_share
    from {{ ref('int_promotion_days') }} as days
    anti join {{ ref('int_ignored_sales') }} using (store, skc, day)
    inner join stores using (store)
    inner join coverage on days.day between coverage.first_day and coverage.seen_through
),

rows_sold as (
    select
        promotion_id,
        store,
        skc,
        sale_date,
        period_start,
        sale_share,
        sum(cast(day_share + 1e-9 as decimal(18, 12))) as own_share,
        own_share / sum(own_share) over (partition by store, skc, sale_date) as credit
    from days
    group by promotion_id, store, skc, sale_date, period_start, sale_share
),

measured as (
    select
        rows_sold.*,
        responses.baseline as period_baseline,
        period_baseline * (rows_sold.sale_share * rows_sold.credit - rows_sold.own_share)
            as unpromoted_units,
        coalesce(sales.units - sales.reversed_units, 0) as sold_units,
        coalesce(sales.gross_revenue * sold_units / nullif(sales.units, 0), 0) as sold_revenue
    from rows_sold
    inner join {{ ref('int_responses') }} as responses using (store, skc, period_start)
    left join {{ ref('fct_sales') }} as sales using (store, skc, sale_date)
)

select
    promotion_id,
    skc,
    period_start,
    sum({{ exact('period_baseline * own_share') }}) as baseline_units,
    sum({{ exact('sold_units * credit - unpromoted_units') }}) as units,
    sum({{ exact('unpromoted_units') }}) as unpromoted_units,
    sum({{ exact('sold_revenue * credit') }}) as revenue
from measured
group by promotion_id, skc, period_start
