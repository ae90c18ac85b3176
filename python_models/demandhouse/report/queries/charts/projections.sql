-- A row for each SKC drawn: its stock at the end of each week to come, in all places together.
with weeks as (
    select
        skc,
        week_start,
        cut(sum(closing_units), 2) as closing,
        cut(sum(received_units - transferred_units), 2) as received,
        cut(sum(lost_units), 2) as lost
    from fct_stock_projection
    where skc in (select series from shown_series where level like 'skc%')
    group by all
)

select
    skc,
    min(week_start) as first_week,
    list(closing order by week_start) as closing,
    list(received order by week_start) as received,
    list(lost order by week_start) as lost
from weeks
group by skc
order by skc
