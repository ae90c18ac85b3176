-- A row for each day from which the sales are looked at: each backtest's origin, as_of, and
-- hindsight, which sees everything and serves only for actuals. Whatever later rows could change
-- is worked out afresh from each, so a backtest knows what a live build on that day would have.
with settings as (
    select
        resolved.*,
        raw.missing_export_days,
        coalesce(raw.backtest_origins, if(resolved.sales_grain = 'month', 12, 4)) as rounds
    from {{ ref('int_coverage') }} as resolved cross join {{ ref('raw_settings') }} as raw
    where resolved.first_day is not null
),

sale_ends as (
    select distinct days.sale_end
    from {{ ref('int_store_days') }} as days
    inner join settings on days.sale_end <= settings.seen_through
    where days.lines > 0
),

months as (
    select
        *,
        {{ each_period("date_trunc('month', first_day)", 'seen_through', "'month'") }} as month
    from settings
),

-- Each month gives a round of backtests. Monthly forecasts start from the day on which its sales
-- are all known, and weekly ones from the last week end up to that day.
month_ends as (
    select
        *,
        {{ period_start('last_day(month)', 'sales_grain', 'week_start_isodow') }} as last_sale_date,
        {{ period_end('last_sale_date', 'sales_grain') }} as month_origin,
        {{ period_start('(month_origin + 1)', 'base_grain', 'week_start_isodow') }}
        - 1 as base_origin,
        first_day <= month - interval 1 month
        and last_day(month + interval 1 month) <= seen_through as has_months,
        first_day <= base_origin - 27 and base_origin + 14 <= seen_through as has_weeks
    from months
),

-- A round is skipped if its origin falls in a missing export, or no sale follows it.
rounds as (
    select month_ends.*
    from month_ends
    asof inner join sale_ends as last_sale on month_ends.base_origin >= last_sale.sale_end
    where
        if(month_ends.base_grain = 'month', month_ends.has_months, month_ends.has_weeks)
        and month_ends.base_origin - last_sale.sale_end < month_ends.missing_export_days
        and month_ends.base_origin < (select max(sale_ends.sale_end) from sale_ends)
    qualify row_number() over (order by month_ends.month desc) <= month_ends.rounds
),

cutoffs as (
    select
        base_origin as origin,
        base_origin,
        'backtest' as purpose,
        -- Weekly forecasts are reconciled with monthly ones, even where those can't be scored yet.
        month_origin = base_origin and first_day <= month - interval 1 month as has_months
    from rounds
    union all
    select
        month_origin as origin,
        base_origin,
        'backtest' as purpose,
        has_months
    from rounds
    where has_months and month_origin != base_origin
    union all
    select
        unnest([as_of, date '9000-01-01']) as origin,
        origin as base_origin,
        unnest(['live', 'hindsight']) as purpose,
        true as has_months
    from settings
)

select
    cutoffs.*,
    if(
        cutoffs.purpose = 'hindsight',
        settings.end_day,
        least(cutoffs.origin, settings.seen_through)
    ) as seen_through
from cutoffs cross join settings
