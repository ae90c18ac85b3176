-- A row for each level and origin. A round of backtests stands at a month end, and its weekly
-- origin is the week end on or before it: just what a live forecast on that day would see.
with settings as (
    select
        resolved.*,
        raw.horizon_weeks,
        raw.horizon_months,
        coalesce(raw.backtest_origins, case resolved.sales_grain when 'month' then 12 else 4 end)
            as backtest_origins
    from {{ ref('int_settings') }} as resolved cross join {{ ref('raw_settings') }} as raw
    where resolved.first_day is not null
),

periods as (
    select
        periods.grain,
        periods.period_end,
        periods.is_complete,
        count(*) filter (where periods.is_complete) over earlier as periods_before,
        count(*) filter (where periods.is_complete) over (partition by periods.grain)
        - periods_before as periods_after
    from {{ ref('int_periods') }} as periods
    inner join settings on periods.period_end <= settings.seen_through
    window earlier as (partition by periods.grain order by periods.period_end)
),

month_ends as (
    select
        months.*,
        slice_days.known_on as cutoff
    from periods as months
    inner join {{ ref('int_slice_days') }} as slice_days on months.period_end = slice_days.date_day
    where months.grain = 'month'
),

rounds as (
    select
        month_ends.cutoff,
        weeks.period_end as week_origin,
        month_ends.is_complete and month_ends.periods_before >= 2 and month_ends.periods_after >= 1
            as can_score_months,
        row_number() over (order by month_ends.cutoff desc) as recency
    from month_ends
    cross join settings
    left join periods as weeks
        on
            weeks.grain = 'week'
            and month_ends.cutoff between weeks.period_end and weeks.period_end + 6
    where case settings.sales_grain
        when 'month' then can_score_months
        else weeks.is_complete and weeks.periods_before >= 4 and weeks.periods_after >= 2
    end
),

origins as (
    select
        rounds.cutoff,
        rounds.week_origin,
        rounds.can_score_months,
        false as is_live
    from rounds inner join settings on rounds.recency <= settings.backtest_origins
    union all
    select
        as_of as cutoff,
        as_of as week_origin,
        true as can_score_months,
        true as is_live
    from settings
),

-- Months are shared out from the weekly forecast, so it runs to the end of the last month.
weeks_needed as (
    select
        max(greatest(settings.horizon_weeks, (
            last_day(origins.cutoff + 1 + to_months(settings.horizon_months - 1)) - dates.week_start
        ) // 7 + 1)) as weeks
    from origins
    cross join settings
    inner join {{ ref('dim_date') }} as dates on origins.week_origin + 1 = dates.date_day
),

levels as (
    select
        unnest(['store_skc_weekly', 'skc_weekly', 'subcategory_weekly', 'subcategory_monthly'])
            as level,
        unnest(['week', 'week', 'week', 'month']) as grain
)

select
    levels.level,
    levels.grain,
    case levels.grain when 'week' then origins.week_origin else origins.cutoff end as origin,
    origins.is_live,
    origins.cutoff,
    least(origin, settings.seen_through) as seen_through,
    case levels.grain when 'week' then weeks_needed.weeks else settings.horizon_months end
        as horizon,
    case levels.grain when 'week' then settings.horizon_weeks else settings.horizon_months end
        as published_horizon
from levels cross join origins cross join settings cross join weeks_needed
where case levels.level
    when 'subcategory_monthly' then origins.can_score_months
    when 'store_skc_weekly' then settings.sales_grain != 'month' and settings.has_stores
    else settings.sales_grain != 'month'
end
