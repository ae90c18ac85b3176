-- A row a line of the holiday files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(ref('raw_holidays'), {'name': 'text', 'start_date': 'day', 'end_date': 'day'}) }}
)

select
    source_id,
    line,
    name as holiday,
    start_date,
    coalesce(end_date, start_date) as end_date,
    skipped,
    case
        when fault is not null then fault
        when end_date < start_date then 'the holiday ends before it starts. Correct it.'
        when end_date - start_date > 366
            then 'the holiday lasts more than a year. Correct its dates.'
    end as fault,
    file_fault
from typed
