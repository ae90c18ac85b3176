-- A row for each store and SKC in the sales, with the day that its series starts.
with sales as (
    select * from {{ ref('fct_sales') }}
),

skcs as (
    select * from {{ ref('dim_skc') }}
),

stores as (
    select * from {{ ref('dim_store') }}
),

settings as (
    select * from {{ ref('int_settings') }}
),

pairs as (
    select
        store,
        skc,
        min(sale_date) as first_row_date
    from sales
    group by store, skc
)

select
    pairs.store,
    pairs.skc,
    skcs.subcategory,
    skcs.is_goods,
    {{ period_end('pairs.first_row_date', 'settings.sales_grain') }} as known_on,
    case
        when skcs.launch_date is null then pairs.first_row_date
        -- A store that opened after the sales begin had no zeros before it opened.
        when stores.first_row_date > settings.first_day
            then least(greatest(skcs.launch_date, stores.first_row_date), pairs.first_row_date)
        else least(skcs.launch_date, pairs.first_row_date)
    end as start_date
from pairs
inner join skcs on pairs.skc = skcs.skc
inner join stores on pairs.store = stores.store
cross join settings
