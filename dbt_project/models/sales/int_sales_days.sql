-- A row for each day that the sales span: open, a closed shop, or a missing export.
with settings as (
    select
        resolved.*,
        raw.missing_export_days
    from {{ ref('int_settings') }} as resolved cross join {{ ref('raw_settings') }} as raw
),

-- A row of zero units shows that the export covers its period. A stray return does not.
sold_periods as (
    select distinct
        sale_date,
        {{ period_end('sale_date', 'grain') }} as sale_end
    from {{ ref('stg_sales') }}
    where returned_units = 0 and written_off_units = 0
),

spine as (
    select cast(unnest(generate_series(first_day, end_day, interval 1 day)) as date) as date_day
    from settings
),

days as (
    select
        spine.date_day,
        spine.date_day <= settings.seen_through as is_seen,
        sold_periods.sale_date is not null as is_open,
        count(sold_periods.sale_date) over (order by spine.date_day) as open_days_so_far
    from spine
    cross join settings
    left join sold_periods
        on spine.date_day between sold_periods.sale_date and sold_periods.sale_end
),

-- Days up to as_of are judged on those days alone, so that later sales change no forecast.
stretches as (
    select
        date_day,
        is_seen,
        is_open,
        case
            when is_seen then count(*) over (partition by open_days_so_far, is_open, is_seen)
            else count(*) over (partition by open_days_so_far, is_open)
        end as stretch_days,
        row_number() over (partition by open_days_so_far, is_open order by date_day) as stretch_day
    from days
),

-- Only the start of a long stretch counts against "most days": one lost year must not make a
-- daily trader look like an occasional one.
habit as (
    select avg(cast(stretches.is_open as integer)) > 0.5 as sells_most_days
    from stretches cross join settings
    where
        stretches.is_seen
        and stretches.stretch_day <= settings.missing_export_days
        * case settings.sales_grain when 'week' then 7 when 'month' then 31 else 1 end
)

select
    stretches.date_day,
    not stretches.is_open
    and habit.sells_most_days
    and stretches.stretch_days >= settings.missing_export_days as is_missing_export,
    not stretches.is_open and not is_missing_export as is_closed
from stretches cross join habit cross join settings
