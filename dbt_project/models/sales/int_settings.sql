-- One row: the settings whose defaults depend on the sales.
with settings as (
    select * from {{ ref('raw_settings') }}
),

sales as (
    select * from {{ ref('stg_sales') }}
),

span as (
    select
        coalesce(min(grain), 'day') as sales_grain,
        min(sale_date) as first_day,
        {{ period_end('max(sale_date)', 'min(grain)') }} as last_day,
        count(revenue) > 0 as has_revenue
    from sales
),

defaults as (
    select
        span.*,
        coalesce(settings.as_of, span.last_day) as as_of,
        list_position(
            ['monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday', 'sunday'],
            settings.week_start_day
        ) as chosen_isodow,
        case when span.sales_grain = 'week' then isodow(span.first_day) end as data_isodow
    from span cross join settings
),

checked as (
    select
        defaults.*,
        -- A week's or month's row is known only once that period is over.
        case defaults.sales_grain
            when 'week'
                then defaults.as_of - cast((defaults.as_of + 1 - defaults.first_day) % 7 as integer)
            when 'month' then cast(date_trunc('month', defaults.as_of + 1) as date) - 1
            else defaults.as_of
        end as seen_through,
        least(settings.top_skc_end, defaults.as_of) as top_skc_end,
        least(settings.top_subcategory_end, defaults.as_of) as top_subcategory_end
    from defaults cross join settings
    where case
        when defaults.as_of < {{ period_end('defaults.first_day', 'defaults.sales_grain') }}
            then error(format(
                'as_of is {}, before the first {} of sales ({}) was over. Choose a later day.',
                defaults.as_of, defaults.sales_grain, defaults.first_day
            ))
        when defaults.as_of > defaults.last_day + 366
            then error(format(
                'as_of is {}, over a year after the last sales ({}). Choose an earlier day.',
                defaults.as_of, defaults.last_day
            ))
        when defaults.chosen_isodow != defaults.data_isodow
            then error(format(
                'week_start_day is {}, but the sales weeks start on a {}. Remove the setting.',
                settings.week_start_day, dayname(defaults.first_day)
            ))
        else true
    end
),

stores as (
    select count(distinct sales.store) as store_count
    from sales inner join checked on sales.sale_date <= checked.seen_through
)

select
    checked.as_of,
    checked.seen_through,
    checked.first_day,
    checked.last_day,
    greatest(checked.last_day, checked.seen_through) as end_day,
    checked.sales_grain,
    cast(coalesce(checked.data_isodow, checked.chosen_isodow, 1) as integer) as week_start_isodow,
    stores.store_count,
    stores.store_count > 1 as has_stores,
    checked.has_revenue,
    -- Far enough to finish the last forecast week and month.
    greatest(
        checked.as_of + 7 * (settings.horizon_weeks + 3),
        last_day(checked.as_of + to_months(settings.horizon_months)) + 21
    ) as horizon_end,
    coalesce(settings.top_skc_start, cast(checked.top_skc_end + 1 - interval 3 month as date))
        as top_skc_start,
    checked.top_skc_end,
    coalesce(
        settings.top_subcategory_start,
        cast(checked.top_subcategory_end + 1 - interval 4 month as date)
    ) as top_subcategory_start,
    checked.top_subcategory_end
from checked cross join settings cross join stores
