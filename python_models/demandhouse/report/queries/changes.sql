-- One row, or none on a first forecast: the change over the periods that both forecasts cover.
with subcategories as (
    select
        level,
        series,
        previous_as_of,
        sum(units) as units,
        sum(previous_units) as previous_units,
        sum(change_units) as change_units
    from rpt_forecast_changes
    where level in ('subcategory_weekly', 'subcategory_monthly')
    group by level, series, previous_as_of
)

select
    previous_as_of,
    sum(units) / nullif(sum(previous_units), 0) - 1 as change,
    arg_max(series, (abs(change_units), series)) as mover,
    arg_max(change_units, (abs(change_units), series)) as mover_units
from subcategories
group by level, previous_as_of
order by level desc
limit 1
