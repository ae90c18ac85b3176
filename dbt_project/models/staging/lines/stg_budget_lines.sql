-- A row a line of the budget files, typed, with why it is skipped or rejected if it is. A file's
-- lines for one month and subcategory are added, and two files must agree on that sum.
with

typed as (
    {{ typed_rows(ref('raw_budget'), {
        'month': 'day', 'revenue': 'amount', 'subcategory': 'text'
    }) }}
),

sources as (
    select
        source_id,
        place
    from {{ ref('raw_files') }}
),

summed as (
    select
        *,
        cast(date_trunc('month', month) as date) as month_start,
        sum(revenue) filter (where {{ is_loaded() }})
            over (partition by source_id, month_start, subcategory) as budget
    from typed
)

select
    summed.* exclude (month, skipped, fault),
    coalesce(skipped, if(revenue is null and fault is null, 'blank', null)) as skipped,
    coalesce(fault, {{ contradiction(
        "strftime(month_start, '%Y-%m') || coalesce(' for ' || subcategory, '')", ['budget']
    ) }}) as fault
from summed
inner join sources using (source_id)
window same_key as (partition by month_start, subcategory order by source_id, line)
