-- A row a line of the budget files, typed, with why it is skipped or rejected if it is. A file's
-- lines for one month and subcategory are added, and two files must agree on that sum.
with

written as (
    {{ typed_rows(raw_list('budget'), {
        'month': 'day', 'revenue': 'money', 'subcategory': 'text', 'store': 'text'
    }) }}
),

typed as (
    select
        * replace (
            if(lower(subcategory) similar to 'total|[合总總][计計]', null, subcategory) as subcategory
        )
    from written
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
        -- Beside rows for stores, one with no store is their total.
        coalesce(
            sum(revenue) filter (where {{ is_loaded() }} and store is null) over one_budget,
            sum(revenue) filter (where {{ is_loaded() }}) over one_budget
        ) as budget
    from typed
    window one_budget as (partition by source_id, date_trunc('month', month), subcategory)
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
