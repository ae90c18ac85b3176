-- A row for each observed holiday and each top SKC that had launched by its end.
with skcs as (
    select
        skcs.skc,
        skcs.tag_price,
        least(skcs.launch_date, skcs.first_row_date) as launch_date
    from {{ ref('dim_skc') }} as skcs
    semi join {{ ref('rpt_top_skcs') }} as top_skcs on skcs.skc = top_skcs.skc
),

pairs as (
    select
        holidays.*,
        skcs.*
    from {{ ref('int_observed_holidays') }} as holidays
    inner join skcs on holidays.holiday_end >= skcs.launch_date
),

sold as (
    select
        pairs.holiday,
        pairs.holiday_start,
        pairs.skc,
        sales.sale_date >= pairs.holiday_start as is_during,
        sum({{ exact('sales.units') }}) as units,
        sum(sales.revenue) as revenue,
        round(sum(sales.gross_revenue) / nullif(sum(
            case when sales.gross_revenue is not null then {{ exact('sales.units') }} end
        ), 0), 10) as selling_price
    from pairs
    inner join {{ ref('fct_sales') }} as sales
        on
            pairs.skc = sales.skc
            and sales.sale_date between pairs.holiday_start - 28 and pairs.holiday_end
    group by pairs.holiday, pairs.holiday_start, pairs.skc, is_during
),

store_stock as (
    select
        pairs.holiday,
        pairs.holiday_start,
        pairs.skc,
        arg_max(stock.on_hand, stock.stock_date) as on_hand
    from pairs
    inner join {{ ref('stg_inventory') }} as stock
        on
            pairs.skc = stock.skc
            and pairs.holiday_start > {{ period_end('stock.stock_date', 'stock.grain') }}
    group by pairs.holiday, pairs.holiday_start, pairs.skc, stock.store
),

stock as (
    select
        holiday,
        holiday_start,
        skc,
        sum(on_hand) as on_hand
    from store_stock
    group by holiday, holiday_start, skc
),

during as (
    select * from sold
    where is_during
),

earlier as (
    select * from sold
    where not is_during
)

select
    pairs.holiday,
    pairs.holiday_start,
    pairs.skc,
    pairs.length_days,
    cast(coalesce(during.units, 0) as double) as units,
    case when during.skc is null and coverage.has_revenue then 0 else during.revenue end as revenue,
    pairs.tag_price,
    during.selling_price,
    -- Rounded, so that equal discounts tie and no discount at all is a constant.
    round(1 - during.selling_price / nullif(pairs.tag_price, 0), 10) as discount,
    cast(stock.on_hand as double) as inventory,
    cast(pairs.holiday_start - pairs.launch_date as integer) as age_days,
    cast(case when pairs.has_prior_days then coalesce(earlier.units, 0) end as double)
        as prior_units
from pairs
left join during using (holiday, holiday_start, skc)
left join earlier using (holiday, holiday_start, skc)
left join stock using (holiday, holiday_start, skc)
cross join {{ ref('int_coverage') }} as coverage
order by pairs.holiday_start, pairs.holiday, pairs.skc
