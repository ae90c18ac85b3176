-- A row for each daily level and origin. The origins are the weekly ones, so the two can agree.
with weekly_origins as (
    select * from {{ ref('int_origins') }}
    where level in ('skc_weekly', 'subcategory_weekly')
),

settings as (
    select * from {{ ref('int_settings') }}
)

select
    weekly_origins.* replace (
        replace(weekly_origins.level, '_weekly', '_daily') as level,
        'day' as grain,
        -- Weeks are shared out whole, and the 14th day can be the first of its week.
        20 as horizon,
        14 as published_horizon
    ),
    weekly_origins.level as weekly_level
from weekly_origins inner join settings on settings.sales_grain = 'day'
