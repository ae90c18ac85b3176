-- A sheet for each value of the first column.
select to_store, from_store, sku, name, size, units, arrival_date as arrives
from marts.fct_transfers left join (select sku, size_order from marts.dim_sku) using (sku)
where kind = 'top_up'
order by to_store, from_store, skc, size_order
