-- A row a total printed in a file that is neither the sum of all its lines, nor of those between it
-- and an earlier or a later total.
with

with_totals as (
    select source_id from {{ ref('stg_line_outcomes') }}
    where outcome = 'skipped' and reason = 'total'
),

cells as (
    {%- for raw, name in [
        (ref('raw_sales'), 'units'), (ref('raw_sales'), 'revenue'), (ref('raw_inventory'), 'on_hand')
    ] %}
        select
            source_id,
            '{{ name }}' as column_name,
            {{ name }} as cell,
            date as heading,
            store,
            line,
            skipped is not null as is_total
        from {{ raw }} semi join with_totals using (source_id)
        {{ 'union all' if not loop.last }}
    {%- endfor %}
),

-- A wide sheet has a total for each of its columns.
running as (
    select
        source_id,
        column_name,
        if(len(sources.periods) > 0, coalesce(cells.heading, cells.store), '') as part,
        cells.line,
        cells.is_total,
        typed.amount,
        sum(if(cells.is_total, 0, typed.amount))
            over (partition by source_id, column_name, part order by cells.line) as so_far,
        sum(if(cells.is_total, 0, typed.amount))
            over (partition by source_id, column_name, part) as whole
    from cells
    inner join {{ ref('stg_cells') }} as typed using (source_id, column_name, cell)
    inner join {{ ref('raw_files') }} as sources using (source_id)
    where typed.amount is not null
),

totals as (
    select
        *,
        so_far - coalesce(
            lag(so_far) over (partition by source_id, column_name, part order by line), 0
        ) as since_last,
        -- Printed figures are rounded.
        if(column_name = 'revenue', 0.01 + abs(amount) / 1000, 0.01) as tolerance
    from running
    where is_total
),

edges as (
    select
        source_id,
        column_name,
        part,
        unnest([0, so_far, whole]) as edge
    from totals
),

attempts as (
    select
        *,
        unnest([so_far - amount, so_far + amount, whole - amount]) + tolerance as target
    from totals
)

select
    attempts.source_id,
    attempts.column_name,
    attempts.line,
    attempts.amount as printed,
    if(attempts.since_last = 0, attempts.whole, attempts.since_last) as added
from attempts
asof left join edges
    on
        attempts.source_id = edges.source_id
        and attempts.column_name = edges.column_name
        and attempts.part = edges.part
        and attempts.target >= edges.edge
group by attempts.source_id, attempts.column_name, attempts.part, attempts.line, printed, added
having bool_or(attempts.target - edges.edge <= 2 * attempts.tolerance) is not true
