-- One row: the span, grain and weeks of the sales, and as_of, which defaults to their last day.
-- What the user set is in raw_settings.
with settings as (
    select * from {{ ref('raw_settings') }}
),

span as (
    select
        coalesce(min(grain), 'day') as sales_grain,
        min(sale_date) as first_day,
        {{ period_end('max(sale_date)', 'sales_grain') }} as last_row_day,
        count(revenue) > 0 as has_revenue
    from {{ ref('stg_sales') }}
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
        case when span.sales_grain = 'week' then isodow(span.first_day) end as data_isodow
    from span cross join settings cross join {{ ref('stg_last_trading_day') }} as trading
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
    defaults.has_revenue
from defaults cross join settings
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
