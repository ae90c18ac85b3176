-- A row for each store and day on which most sales have no code, in a run of such days that the
-- store's own habit cannot explain. Each stands for the days since the store last sold.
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

runs as (
    select
        *,
        first((uncoded_before + 1) / (lines_before + 2)) over so_far as usual_share,
        sum(lines) over so_far as run_lines,
        sum(uncoded_lines) over so_far / run_lines as share
    from days
    where is_uncoded
    window so_far as (partition by store, run order by sale_date)
)

select
    store,
    run,
    first_day,
    sale_end as last_day
from runs
where
    share > usual_share
    -- The binomial likelihood ratio, against the same bar as a silence.
    and run_lines * (
        share * ln(share / usual_share)
        + (1 - share) * ln(greatest(1 - share, 1e-9) / (1 - usual_share))
    ) >= 8
