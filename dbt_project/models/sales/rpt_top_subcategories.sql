-- A row for each top subcategory: by revenue in the window, or by units where there is none.
with sales as (
    select * from {{ ref('fct_sales') }}
),

skcs as (
    select * from {{ ref('dim_skc') }}
),

settings as (
    select * from {{ ref('int_settings') }}
),

totals as (
    select
        skcs.subcategory,
        sum(sales.revenue) as revenue,
        sum({{ exact('sales.units') }}) as units
    from sales
    inner join skcs on sales.skc = skcs.skc
    cross join settings
    where
        sales.sale_date between settings.top_subcategory_start and settings.top_subcategory_end
        and sales.sale_date <= settings.seen_through
        and skcs.is_goods
        and skcs.subcategory != 'unknown'
    group by skcs.subcategory
),

ranked as (
    select
        *,
        row_number() over (order by revenue desc nulls last, units desc, subcategory asc) as rank
    from totals
    where units > 0
)

select
    cast(ranked.rank as integer) as rank,
    ranked.subcategory,
    ranked.revenue,
    cast(ranked.units as double) as units,
    settings.top_subcategory_start as window_start,
    settings.top_subcategory_end as window_end
from ranked
cross join settings
inner join {{ ref('raw_settings') }} as limits on ranked.rank <= limits.top_subcategory_count
order by ranked.rank
