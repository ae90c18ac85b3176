-- A row for each supplier with a dated receipt in the past year. Lines that came together count once.
with receipts as (
    select
        receipts.supplier,
        avg(receipts.received_date - receipts.order_date) as lead_days,
        avg(receipts.extra_days) as extra_days,
        avg(receipts.received_date - receipts.due_date) as late_days
    from {{ ref('stg_purchase_orders') }} as receipts
    inner join {{ ref('int_settings') }} as settings
        on receipts.received_date between settings.as_of - 364 and settings.as_of
    group by
        receipts.supplier, receipts.order_id, receipts.order_date, receipts.received_date,
        if(receipts.order_date is null, receipts.due_date, null)
),

usual as (
    select
        *,
        median(extra_days) over by_supplier as usual_extra,
        greatest(10 * mad(extra_days) over by_supplier, 60) as reach
    from receipts
    window by_supplier as (partition by supplier)
)

select
    supplier,
    cast(count(*) as integer) as receipts,
    round(avg({{ exact('lead_days') }}), 1) as lead_time_days,
    round(avg({{ exact('extra_days') }}), 1) as extra_days,
    round(stddev_samp(usual.extra_days order by usual.extra_days), 1) as spread_days,
    round(avg({{ exact('late_days') }}), 1) as late_days,
    count_if(usual.late_days <= 0) / count(*) as on_time_share,
    count(*) >= 3 as is_used
from usual
-- Further out, a date was mistyped.
where abs(usual.extra_days - usual_extra) <= reach
group by supplier
order by supplier
