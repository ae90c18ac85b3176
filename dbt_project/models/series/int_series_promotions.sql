-- A row for each series and period with a planned discount, averaged over the period's days.
select
    level,
    series,
    period_start,
    sum({{ exact('discount') }})
    / case when level = 'subcategory_monthly' then day(last_day(period_start)) else 7 end
        as planned_discount
from {{ ref('int_series_promotion_days') }}
group by level, series, period_start
