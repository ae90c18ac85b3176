-- A row for each place, SKC and unbroken run of days out of stock, up to as_of.
with skcs as (
    select
        skc,
        first_row_date
    from {{ ref('dim_skc') }}
),

intervals as (
    select
        stockouts.place as store,
        stockouts.skc,
        greatest(stockouts.first_day, skcs.first_row_date) as start_date,
        least(stockouts.last_day, coverage.as_of) as end_date
    from {{ ref('int_stockouts') }} as stockouts
    inner join skcs on stockouts.skc = skcs.skc
    cross join {{ ref('int_coverage') }} as coverage
    where
        stockouts.known_on <= coverage.as_of + 1
        and coalesce(stockouts.disproved_on > coverage.as_of, true)
        and skcs.first_row_date is not null
        and start_date <= end_date
),

marked as (
    select
        *,
        coalesce(start_date > max(end_date) over earlier + 1, true) as is_new_run
    from intervals
    window earlier as (
        partition by store, skc order by start_date, end_date
        rows between unbounded preceding and 1 preceding
    )
),

runs as (
    select
        *,
        count_if(is_new_run) over (partition by store, skc order by start_date, end_date) as run
    from marked
)

select
    store,
    skc,
    min(start_date) as start_date,
    max(end_date) as end_date
from runs
group by store, skc, run
order by skc, store, start_date
