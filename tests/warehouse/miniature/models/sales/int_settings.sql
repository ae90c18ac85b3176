select cast(as_of as date) as as_of, date '2025-01-01' as first_day, date '2025-12-31' as last_day
from {{ ref('raw_plan') }}
where case when as_of < '2025' then error('as_of is before the first sale.') else true end
