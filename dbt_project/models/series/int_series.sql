-- A row for each series of each level. It exists for origins from known_on.
with settings as (
    select * from {{ ref('int_settings') }}
),

goods as (
    select * from {{ ref('dim_skc') }}
    where is_goods
),

-- A launch is known in advance, so its series exists once the horizon reaches it.
skcs as (
    select
        goods.skc,
        goods.subcategory,
        goods.tag_price,
        goods.discontinued,
        least(goods.launch_date, goods.first_row_date) as start_date,
        least(
            {{ period_end('goods.first_row_date', 'settings.sales_grain') }},
            case
                when goods.launch_date >= settings.first_day
                    then goods.launch_date - cast(settings.horizon_end - settings.as_of as integer)
            end
        ) as known_on,
        -- Once an SKC is known by its launch date, a first sale ahead of that date is hindsight.
        case
            when goods.first_row_date <= settings.seen_through then start_date
            else goods.launch_date
        end as launch_date
    from goods cross join settings
),

known_skcs as (
    select skcs.* exclude (start_date)
    from skcs inner join settings on skcs.known_on <= settings.as_of
),

store_skcs as (
    select
        pairs.store || '|' || pairs.skc as series,
        pairs.store,
        known_skcs.* exclude (launch_date, known_on),
        pairs.start_date as launch_date,
        pairs.known_on
    from {{ ref('int_store_skcs') }} as pairs
    inner join known_skcs on pairs.skc = known_skcs.skc
    inner join settings on pairs.known_on <= settings.as_of
),

subcategories as (
    select
        subcategory as series,
        subcategory,
        false as discontinued,
        min(launch_date) as launch_date,
        min(known_on) as known_on
    from known_skcs
    group by subcategory
),

every_level as (
    select
        'store_skc_weekly' as level,
        *
    from store_skcs
    union all by name
    select
        'skc_weekly' as level,
        skc as series,
        *
    from known_skcs
    union all by name
    select
        unnest(['subcategory_weekly', 'subcategory_monthly']) as level,
        *
    from subcategories
)

select every_level.*
from every_level semi join {{ ref('int_origins') }} as origins on every_level.level = origins.level
