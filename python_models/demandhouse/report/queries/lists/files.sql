-- A row for each input file, those with rejected rows first.
select file, rows_loaded, rows_rejected, skipped_because
from rpt_input_files
order by rows_rejected desc, file asc
