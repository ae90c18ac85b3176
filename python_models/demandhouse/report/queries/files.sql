-- A row for each input file, those with rejected rows first.
select
    file,
    rows_read,
    rows_loaded,
    rows_skipped,
    rows_rejected,
    count(*) over () as files
from marts.rpt_input_files
order by rows_rejected desc, file asc
limit 30
