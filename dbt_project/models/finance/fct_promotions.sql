-- A row for each promotion, past or planned. Its id is a digest of what it says.
select
    left(md5(cast(row(
        start_date, end_date, discount, kind, skc, subcategory, store
    ) as varchar)), 12) as promotion_id,
    start_date,
    end_date,
    discount,
    kind,
    skc,
    subcategory,
    store
from {{ ref('stg_promotions') }}
order by start_date, promotion_id
