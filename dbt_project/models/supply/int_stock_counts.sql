-- A row for each store and SKC with a stock count by the day of the order: the latest.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

settings as (
    select * from {{ ref('int_settings') }}
),

listed as (
    select
        {{ stock_place('stock.store', 'stock.stock_date') }} as place,
        stock.store,
        stock.skc,
        if(
            stock.stock_date > basis.as_of,
            stock.stock_date,
            {{ period_end('stock.stock_date', 'stock.grain') }}
        ) as counted_on,
        greatest(stock.taken_on, counted_on) as taken_on,
        stock.on_hand,
        stock.on_order,
        stock.sizes,
        coalesce(stock.on_hand != list_sum([part['on_hand'] for part in stock.sizes]), true)
            as is_unsized
    from {{ ref('stg_inventory') }} as stock cross join settings cross join basis
    where counted_on <= basis.counted_through and stock.on_hand is not null
    qualify row_number() over (
        partition by stock.store, stock.skc order by counted_on desc, stock.stock_date desc
    ) = 1
),

last_sales as (
    select
        {{ stock_place('sales.store', 'sales.sale_date') }} as place,
        sales.skc,
        max(sales.sale_date) as last_sold
    from {{ ref('fct_sales') }} as sales cross join settings
    where sales.units > 0 and sales.sale_date <= settings.seen_through
    group by place, sales.skc
),

planned as (
    select
        {{ stock_place('pairs.store', 'settings.as_of') }} as place,
        pairs.skc
    from {{ ref('int_store_skcs') }} as pairs inner join settings on pairs.origin = settings.as_of
    union
    select
        listed.place,
        listed.skc
    from listed inner join {{ ref('dim_store') }} as stores using (store)
    where stores.kind = 'warehouse'
),

-- Left out of the counts, and neither sold nor listed since. Each later count says so again.
sold_out as (
    select distinct
        place,
        place as store,
        skc,
        omitted.latest_count as counted_on,
        omitted.latest_count as taken_on,
        0 as on_hand,
        false as is_unsized
    from {{ ref('int_omitted_counts') }} as omitted
    semi join planned using (place, skc)
    left join last_sales using (place, skc)
    where
        omitted.counted_on <= omitted.latest_count
        and coalesce(last_sales.last_sold <= omitted.counted_on, true)
        and not exists (
            select 1 from listed
            where
                listed.place = omitted.place
                and listed.skc = omitted.skc
                and listed.counted_on > omitted.counted_on
        )
        and place in (select listed.place from listed)
)

select * exclude (place) from listed anti join sold_out using (place, skc)
union all by name
select * exclude (place) from sold_out
