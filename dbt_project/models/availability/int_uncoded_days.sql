-- A row for each store and day on which most lines have no product code, once the run of such days
-- is surprising for that store. first_day is the day after the last sale before the run.
with days as (
    select
        *,
        lag(sale_end, 1, sale_date - 1) over in_order + 1 as first_day,
        2 * uncoded_lines > lines as is_uncoded,
        count(*) filter (where not is_uncoded) over in_order as run,
        sum(uncoded_lines) over in_order - uncoded_lines as uncoded_before,
        sum(lines) over in_order - lines as lines_before
    from {{ ref('int_store_days') }}
    where lines > 0
    window in_order as (partition by store order by sale_date)
),

-- One line of each kind is added to the store's history, so that its usual share is never zero.
runs as (
    select
        store,
        first(first_day) over so_far as first_day,
        sale_end as last_day,
        first(uncoded_before + 1) over so_far as seen,
        seen * sum(lines) over so_far / first(lines_before + 2) over so_far as expected,
        sum(uncoded_lines) over so_far as observed
    from days
    where is_uncoded
    window so_far as (partition by store, run order by sale_date)
)

select
    store,
    first_day,
    last_day
from runs
where observed > expected and {{ is_surprising('observed', 'expected', 'seen') }}
