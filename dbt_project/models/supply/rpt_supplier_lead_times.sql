-- A row for each supplier with a dated receipt in the past year. Lines that came together count
-- once.
with receipts as (
    select
        lines.supplier,
        avg(lines.received_date - lines.order_date) as took,
        avg(lines.extra_days) as extra,
        avg(lines.received_date - lines.due_date) as late
    from {{ ref('stg_purchase_orders') }} as lines
    inner join {{ ref('int_coverage') }} as coverage
        on lines.received_date between coverage.as_of - 364 and coverage.as_of
    group by
        lines.supplier, lines.order_id, lines.received_date,
        coalesce(lines.order_date, lines.due_date)
),

-- Further out than this, a date was mistyped.
believed as (
    select * from receipts
    window peers as (partition by supplier)
    qualify abs(extra - median(extra) over peers) <= greatest(10 * mad(extra) over peers, 60)
)

select
    supplier,
    cast(count(*) as integer) as receipts,
    round(avg({{ exact('took') }}), 1) as lead_time_days,
    round(avg({{ exact('extra') }}), 1) as extra_days,
    round(stddev_samp(extra order by extra), 1) as spread_days,
    round(avg({{ exact('late') }}), 1) as late_days,
    count_if(late <= 0) / count(*) as on_time_share,
    count(*) >= 3 as is_used
from believed
group by supplier
order by supplier
