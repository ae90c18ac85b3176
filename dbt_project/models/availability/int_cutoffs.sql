-- A row for each cutoff, with how far it looks ahead: far enough for the horizons that the user set
-- and for the slowest order. reach_day is the last day of its fitted weeks.
with settings as (
    select * from {{ ref('raw_settings') }}
),

span as (
    select * from {{ ref('int_coverage') }}
),

delays as (
    select median(receipts.extra_days) as days
    from {{ ref('stg_purchase_orders') }} as receipts
    inner join span on receipts.received_date between span.as_of - 364 and span.as_of
    group by receipts.supplier
),

-- An order may wait a review at the warehouse, goes on to a store, and must last another review.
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
),

horizons as (
    select
        -- Months and days are shared out from weeks, so weeks run to the end of the last of either.
        31 * settings.horizon_months - settings.horizon_months // 3 as days_in_months,
        greatest(
            settings.horizon_weeks,
            (greatest(days_in_months, settings.horizon_days) + 5) // 7 + 1,
            orders.longest_days // 7 + 2
        ) as fitted_weeks,
        greatest(
            settings.horizon_months, if(span.base_grain = 'month', orders.longest_days // 30 + 1, 1)
        ) as fitted_months
    from settings cross join span cross join orders
)

select
    cutoffs.*,
    least(cutoffs.origin, greatest(span.as_of, span.end_day))
    + 7 * horizons.fitted_weeks as reach_day,
    horizons.fitted_weeks,
    horizons.fitted_months
from {{ ref('int_cutoff_dates') }} as cutoffs cross join span cross join horizons
