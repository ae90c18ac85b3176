-- A row for each finding that bears on the forecast as a whole, up to 20 of a kind.
select
    finding,
    store,
    start_date,
    detail
from marts.rpt_data_quality
where finding in ('silent_store', 'later_lines', 'failed_forecaster')
qualify row_number() over (partition by finding order by end_date desc, store asc, detail asc) <= 20
order by finding desc, store asc, start_date asc, detail asc
