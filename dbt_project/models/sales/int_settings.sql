-- One row: the settings whose defaults depend on the sales.
with settings as (
    select * from {{ ref('raw_settings') }}
),

span as (
    select
        coalesce(min(grain), 'day') as sales_grain,
        min(sale_date) as first_day,
        {{ period_end('max(sale_date)', 'sales_grain') }} as last_row_day,
        count(revenue) > 0 as has_revenue,
        coalesce(bool_or(store != 'all'), false) as names_stores
    from {{ ref('stg_sales') }}
),

-- Counts in total hold until the first by store.
stock as (
    select
        min(stock_date) filter (where store != 'all') as first_by_store,
        case
            when min(stock_date) < first_by_store then first_by_store
            when first_by_store is not null then date '1900-01-01'
        end as by_store_from
    from {{ ref('stg_inventory') }}
),

defaults as (
    select
        span.*,
        {{ period_end('trading.sale_date', 'span.sales_grain') }} as last_day,
        coalesce(settings.as_of, last_day) as as_of,
        list_position(
            ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'],
            settings.week_start_day
        ) as chosen_isodow,
        case when span.sales_grain = 'week' then isodow(span.first_day) end as data_isodow,
        -- Months and days are shared out from weeks, so weeks run to the end of the last of either.
        31 * settings.horizon_months - settings.horizon_months // 3 as longest_months,
        (greatest(longest_months, settings.horizon_days) + 5) // 7 + 1 as weeks_to_share_out
    from span cross join settings cross join {{ ref('stg_last_trading_day') }} as trading
),

delays as (
    select median(receipts.extra_days) as days
    from {{ ref('stg_purchase_orders') }} as receipts
    inner join defaults on receipts.received_date between defaults.as_of - 364 and defaults.as_of
    group by receipts.supplier
),

-- An order may wait a review at the warehouse, goes on to a store, and must last another.
orders as (
    select
        cast(least(ceil(
            greatest(settings.lead_time_days, (
                select max(products.lead_time_days) from {{ ref('stg_products') }} as products
                where not products.discontinued
            ))
            + greatest((select max(delays.days) from delays), 0)
            + greatest(settings.transfer_days, (
                select max(stores.transfer_days) from {{ ref('stg_stores') }} as stores
            ))
            + 2 * settings.review_days
        ), 1000) as integer) as longest_days
    from settings
)

select
    defaults.as_of,
    defaults.first_day,
    defaults.last_day,
    defaults.last_row_day,
    defaults.sales_grain,
    cast(coalesce(defaults.data_isodow, defaults.chosen_isodow, 1) as integer) as week_start_isodow,
    -- A week's or month's row is known only once that period is over.
    {{ period_start('(defaults.as_of + 1)', 'defaults.sales_grain', 'week_start_isodow') }}
    - 1 as seen_through,
    greatest(defaults.last_day, seen_through) as end_day,
    if(defaults.sales_grain = 'month', 'month', 'week') as base_grain,
    greatest(settings.horizon_weeks, defaults.weeks_to_share_out, orders.longest_days // 7 + 2)
        as fitted_weeks,
    greatest(settings.horizon_months, if(base_grain = 'month', orders.longest_days // 30 + 1, 1))
        as fitted_months,
    -- Holidays are known for the years before, and for the longest horizon after.
    year(defaults.first_day) - 2 as first_year,
    year(greatest(defaults.last_row_day, defaults.as_of)) + 3 as last_year,
    settings.missing_export_days,
    defaults.has_revenue,
    if(defaults.names_stores, stock.by_store_from, null) as stock_by_store_from
from defaults cross join settings cross join stock cross join orders
where case
    when defaults.as_of < {{ period_end('defaults.first_day', 'defaults.sales_grain') }}
        then error(format(
            'as_of is {}, before the first {} of sales ({}) was over. Choose a later day.',
            defaults.as_of, defaults.sales_grain, defaults.first_day
        ))
    when defaults.as_of > defaults.last_row_day + 366
        then error(format(
            'as_of is {}, over a year after the last sales ({}). Choose an earlier day.',
            defaults.as_of, defaults.last_row_day
        ))
    when defaults.chosen_isodow != defaults.data_isodow
        then error(format(
            'week_start_day is {}, but the sales weeks start on a {}. Remove the setting.',
            settings.week_start_day, dayname(defaults.first_day)
        ))
    else true
end
