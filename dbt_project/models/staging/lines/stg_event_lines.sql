-- A row a line of the event files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(ref('raw_events'), {
        'name': 'text', 'start_date': 'day', 'end_date': 'day', 'store': 'text', 'skc': 'text',
        'subcategory': 'text'
    }) }}
)

select
    * replace (
        coalesce(end_date, start_date) as end_date,
        case
            when fault is not null then fault
            when end_date < start_date then 'the event ends before it starts. Correct it.'
        end as fault
    )
from typed
