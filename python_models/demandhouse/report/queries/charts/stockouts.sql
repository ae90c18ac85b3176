-- A row for each SKC drawn that has been out of stock, with its latest five intervals.
select
    skc,
    count(*) as intervals,
    list({ 'store': store, 'start_date': start_date, 'end_date': end_date }
        order by end_date desc, store asc)[:5] as latest
from fct_stockouts
where skc in (select series from shown_series where level like 'skc%')
group by skc
order by skc
