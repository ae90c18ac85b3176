-- The largest lines of the order.
select * from marts.fct_replenishment
where status = 'order'
order by order_cost desc nulls last, order_units desc, store asc, skc asc
limit 10
