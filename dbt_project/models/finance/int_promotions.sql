-- A row a promotion, with an id that is a digest of what it says.
select
    left(md5(cast(row(
        start_date, end_date, discount, kind, skc, subcategory, store
    ) as varchar)), 12) as promotion_id,
    *
from {{ ref('stg_promotions') }}
