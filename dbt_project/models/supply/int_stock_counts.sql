-- A row for each store and SKC with a stock count by the day of the order: the latest. A size that
-- it lists with no count has a row of its own, from the last count that had one.
with basis as (
    select * from {{ ref('int_order_basis') }}
),

coverage as (
    select * from {{ ref('int_coverage') }}
),

dated as not materialized (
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
        stock.committed,
        stock.stock_date,
        stock.sizes,
        coalesce(stock.on_hand != list_sum([part['on_hand'] for part in stock.sizes]), true)
            as is_unsized
    from {{ ref('stg_inventory') }} as stock cross join coverage cross join basis
    where counted_on <= basis.counted_through and stock.on_hand is not null
),

listed as (
    select * from dated
    qualify row_number() over (
        partition by store, skc order by counted_on desc, stock_date desc
    ) = 1
),

uncounted_sizes as (
    select
        store,
        skc,
        unnest([part['sku'] for part in sizes if part['on_hand'] is null]) as sku
    from listed
    except
    select
        store,
        skc,
        unnest([part['sku'] for part in sizes if part['on_hand'] is not null]) as sku
    from listed
),

size_counts as (
    select * replace (false as is_unsized)
    from dated inner join uncounted_sizes using (store, skc)
    where list_contains([part['sku'] for part in sizes if part['on_hand'] is not null], sku)
    qualify row_number() over (
        partition by store, sku order by counted_on desc, stock_date desc
    ) = 1
),

last_sales as (
    select
        {{ stock_place('sales.store', 'sales.sale_date') }} as place,
        sales.skc,
        max(sales.sale_date) as last_sold
    from {{ ref('fct_sales') }} as sales cross join coverage
    where sales.units > 0 and sales.sale_date <= coverage.seen_through
    group by place, sales.skc
),

planned as (
    select
        {{ stock_place('pairs.store', 'coverage.as_of') }} as place,
        pairs.skc
    from {{ ref('int_store_skcs') }} as pairs inner join coverage on pairs.origin = coverage.as_of
    union
    select
        listed.place,
        listed.skc
    from listed inner join {{ ref('dim_store') }} as stores using (store)
    where stores.kind = 'warehouse'
),

-- An SKC that a count left out, and that has neither sold nor been listed since, has no stock as
-- of the place's latest count.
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

select * exclude (place, stock_date) from listed anti join sold_out using (place, skc)
union all by name
select * exclude (place, stock_date) from size_counts anti join sold_out using (place, skc)
union all by name
select * exclude (place) from sold_out
