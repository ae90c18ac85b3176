-- A row a promotion, past or planned.
select
    promotion_id,
    start_date,
    end_date,
    discount,
    kind,
    skc,
    subcategory,
    store
from {{ ref('int_promotions') }}
order by start_date, promotion_id
