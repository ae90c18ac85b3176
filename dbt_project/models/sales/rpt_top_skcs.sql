-- A row for each of the top SKCs: by revenue in the window, or by units where there is none.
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
        skcs.skc,
        skcs.subcategory,
        skcs.name,
        sum(sales.revenue) as revenue,
        sum({{ exact('sales.units') }}) as units
    from sales
    inner join skcs on sales.skc = skcs.skc
    cross join settings
    where
        sales.sale_date between settings.top_skc_start and settings.top_skc_end
        and sales.sale_date <= settings.seen_through
        and skcs.is_goods
    group by skcs.skc, skcs.subcategory, skcs.name
),

ranked as (
    select
        *,
        row_number() over (order by revenue desc nulls last, units desc, skc asc) as rank
    from totals
    where units > 0
)

select
    cast(ranked.rank as integer) as rank,
    ranked.skc,
    ranked.subcategory,
    ranked.name,
    ranked.revenue,
    cast(ranked.units as double) as units,
    settings.top_skc_start as window_start,
    settings.top_skc_end as window_end
from ranked
cross join settings
inner join {{ ref('raw_settings') }} as limits on ranked.rank <= limits.top_skc_count
order by ranked.rank
