-- A row for each adjustment, each reason and each author with a period that is over: did it help?
with scored as (
    select
        case
            when grouping(adjustment_id) = 0 then 'adjustment'
            when grouping(reason) = 0 then 'reason'
            else 'author'
        end as scored_by,
        adjustment_id,
        reason,
        author,
        cast(count(distinct adjustment_id) as integer) as adjustments,
        cast(count(*) as integer) as periods,
        {{ total('actual_units') }} as actual_units,
        {{ total('abs(model_units - actual_units)') }} as model_error,
        {{ total('abs(units - actual_units)') }} as plan_error
    from {{ ref('fct_adjustment_outcomes') }}
    group by grouping sets ((adjustment_id, reason, author), (reason), (author))
)

select
    *,
    round(model_error - plan_error, 6) as error_saved,
    error_saved / nullif(model_error, 0) as share_saved,
    error_saved > 0 as has_helped
from scored
order by scored_by asc, error_saved desc, adjustment_id asc, reason asc, author asc
