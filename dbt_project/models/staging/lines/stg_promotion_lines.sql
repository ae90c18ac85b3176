-- A row a line of the promotion files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(ref('raw_promotions'), {
        'start_date': 'day', 'end_date': 'day', 'discount': 'measure', 'skc': 'text',
        'subcategory': 'text', 'store': 'text', 'kind': 'text'
    }) }}
)

select
    * replace (
        case
            when fault is not null then fault
            when end_date < start_date then 'the promotion ends before it starts. Correct it.'
        end as fault
    )
from typed
