select * from rpt_top_subcategories
order by rank
limit 200
