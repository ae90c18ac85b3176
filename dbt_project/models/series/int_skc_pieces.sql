-- A row for each cutoff and SKC: whether it sells by the piece, as it does unless over a tenth of
-- its lines by then have a fraction. One that has not sold is like most of its subcategory's lines.
with days as (
    select
        skc,
        sale_date,
        count(*) as lines,
        count_if(units % 1 != 0) as weighed_lines
    from {{ ref('stg_sales') }}
    where units > 0
    group by skc, sale_date
),

sold as (
    select
        cutoffs.origin,
        days.skc,
        sum(days.lines) as lines,
        sum(days.weighed_lines) as weighed_lines
    from days
    inner join {{ ref('int_cutoffs') }} as cutoffs on days.sale_date <= cutoffs.seen_through
    group by cutoffs.origin, days.skc
)

select
    origin,
    skc,
    coalesce(
        10 * sold.weighed_lines <= sold.lines,
        2 * sum(sold.weighed_lines) over peers <= sum(sold.lines) over peers,
        true
    ) as is_by_the_piece
from {{ ref('int_skcs') }} as skcs left join sold using (origin, skc)
window peers as (partition by origin, skcs.subcategory)
