-- A cleaning rule that applied, with the number of quotes that it touched.
with applied as (
    select unnest(cleaning_rules) as rule from {{ ref('int_quotes') }}
)

select
    rule,
    count(*) as quotes,
    case
        when rule = 'negative_ordered_units' then 'Read as no order.'
        when rule = 'ordered_but_not_marked_won' then 'Counted as won.'
        when rule = 'implausible_discount' then 'The discount is removed and the prices are kept.'
        else 'The value is removed.'
    end as action
from applied
group by rule
