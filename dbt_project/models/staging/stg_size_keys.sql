-- A row for each way in which a line may name a size: by its code, or by its SKC and size.
with sizes as (
    select * from {{ ref('stg_sizes') }}
)

select
    sku as key,
    sku,
    skc
from sizes
union all
select
    {{ size_key('skc', 'size') }} as key,
    min(sku) as sku,
    min(skc) as skc
from sizes
group by key
having count(*) = 1
