-- A row for each day that the sales span, with its slice: the run of days that share a week, a
-- month and a side of as_of. Weeks and months are both sums of slices, so they always agree.
with dates as (
    select * from {{ ref('dim_date') }}
    where is_covered
),

settings as (
    select * from {{ ref('int_settings') }}
),

days as (
    select
        dates.date_day,
        case when settings.sales_grain != 'month' then dates.week_start end as week_start,
        dates.month_start,
        dates.is_missing_export,
        dates.date_day <= settings.seen_through as is_seen,
        case settings.sales_grain
            when 'week' then dates.week_start
            when 'month' then dates.month_start
            else dates.date_day
        end as sale_date
    from dates cross join settings
)

select
    date_day,
    sale_date,
    week_start,
    month_start,
    is_missing_export,
    min(date_day) over slice as slice_start,
    -- A weekly total that straddles two months is known only when its week ends.
    greatest(max(date_day) over slice, max(date_day) over (partition by sale_date)) as known_on
from days
window slice as (partition by week_start, month_start, is_seen)
