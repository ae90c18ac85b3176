select
    cast(as_of as date) as as_of,
    date '2025-01-01' as first_day,
    cast(as_of as date) + cast(days_after_as_of as integer) as last_day
from {{ ref('raw_plan') }}
where case when as_of < '2025' then error('as_of is before the first sale.') else true end
