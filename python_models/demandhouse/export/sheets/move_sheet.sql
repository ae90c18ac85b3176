select from_store, to_store, sku, name, size, units, arrival_date as arrives
from marts.fct_transfers
where kind = 'move'
order by from_store, to_store, sku
