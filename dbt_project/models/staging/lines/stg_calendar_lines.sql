-- A row a line of the holiday and event files, typed, with why it is skipped or rejected if it is.
with

typed as (
    {{ typed_rows(raw_list('holidays events'), {
        'name': 'text', 'start_date': 'day', 'end_date': 'day', 'store': 'text', 'skc': 'text',
        'subcategory': 'text'
    }, also=["raw.table_name = 'holidays' as is_holiday"]) }}
)

select
    * replace (
        coalesce(end_date, start_date) as end_date,
        case
            when fault is not null then fault
            when end_date < start_date
                then format(
                    'the {} ends before it starts. Correct it.', if(is_holiday, 'holiday', 'event')
                )
            when is_holiday and end_date - start_date > 366
                then 'the holiday lasts more than a year. Correct its dates.'
        end as fault
    )
from typed
