-- A row an occurrence of a holiday or shopping festival.
select
    holiday,
    start_date,
    end_date,
    source,
    kind = 'shopping_festival' as is_shopping_festival
from {{ ref('fit_holiday_dates') }}
where kind in ('holiday', 'shopping_festival')
