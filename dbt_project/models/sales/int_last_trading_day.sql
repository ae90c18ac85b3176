-- One row: the date of the last ordinary trading. What follows it, such as a pre-order or a
-- mistyped date, is too little for the time that it spans.
with days as (
    select
        sale_date,
        count(*) as lines,
        sum(units) as units,
        -- A row of zero units shows that the export covers its day.
        bool_or(units + returned_units + written_off_units = 0) as has_zero_rows
    from {{ ref('stg_sales') }}
    group by sale_date
),

compared as (
    select
        sale_date,
        count(*) over usual as usual_days,
        avg(lines) over usual as usual_lines,
        avg(units) over usual as usual_units,
        quantile_disc(lines, 0.1) over usual as quiet_lines,
        quantile_disc(units, 0.1) over usual as quiet_units,
        (sale_date - min(sale_date) over usual) / (usual_days - 1) as usual_step,
        (max(sale_date) over later - sale_date) / usual_step as expected_days,
        count(*) over later as later_days,
        sum(lines) over later as later_lines,
        sum(units) over later as later_units,
        max(lines) over later as busiest_lines,
        max(units) over later as busiest_units,
        bool_or(has_zero_rows) over later as has_later_zero_rows
    from days
    window
        usual as (order by sale_date rows 27 preceding),
        later as (order by sale_date rows between 1 following and unbounded following)
),

judged as (
    select
        sale_date,
        later_lines / (usual_lines * expected_days) as line_share,
        later_units / nullif(usual_units * expected_days, 0) as unit_share,
        later_lines = 1 and line_share <= 0.15 as is_lone_line,
        busiest_lines >= quiet_lines / 2
        and (busiest_units >= quiet_units / 2 or has_later_zero_rows) as has_full_day,
        later_lines <= usual_lines or later_units <= usual_units or line_share <= 0.05 as is_small
    from compared
    where usual_days >= 7 and later_days between 1 and 28
)

select
    coalesce(
        min(sale_date),
        (select max(days.sale_date) from days)
    ) as sale_date
from judged
where is_lone_line or (not has_full_day and is_small and least(line_share, unit_share) <= 0.2)
