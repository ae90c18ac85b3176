select * from rpt_top_skcs
order by rank
limit 200
