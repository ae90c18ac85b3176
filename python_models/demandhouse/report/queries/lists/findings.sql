select finding, store, skc, start_date, end_date, detail
from rpt_data_quality
-- Kinds with few findings first, so that none is lost among thousands of another.
order by count(*) over (partition by finding), finding, start_date desc, store, skc, detail
