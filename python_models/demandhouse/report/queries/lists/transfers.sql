select from_store, to_store, skc, nullif(sku, skc) as sku, units, kind, arrival_date
from fct_transfers
order by kind desc, units desc, to_store asc, skc asc, sku asc, from_store asc
