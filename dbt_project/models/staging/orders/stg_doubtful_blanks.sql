-- A row a source of unknown layout whose lines without a code are not to be counted as sales.
-- Either most of its lines leave the code blank for ditto, as below a pivot table's label, or the
-- lines without one add up the rest of their day, as subtotals do.
with

sources as (
    select source_id from {{ ref('raw_files') }}
    where table_name = 'sales' and layout is null
),

with_blanks as (
    select source_id from {{ ref('stg_cells') }} semi join sources using (source_id)
    where column_name = 'skc' and text is null
),

rows_with_blanks as (select * from {{ ref('raw_sales') }} semi join with_blanks using (source_id)),

typed as (
    {{ typed_rows('rows_with_blanks', {
        'date': 'day', 'skc': 'text', 'product_name': 'text', 'units': 'amount'
    }) }}
),

lines as (
    select
        *,
        skc is null and (
            product_name is null
            or product_name = last(if(skc is null, null, product_name) ignore nulls) over above
        ) as may_be_ditto
    from typed
    where skipped is null
    window above as (partition by source_id order by line)
),

days as (
    select
        source_id,
        count(*) as lines,
        count_if(may_be_ditto) as dittos,
        count(*) filter (where skc is null) as blanks,
        bool_and(product_name is null) filter (where skc is null) as are_nameless,
        coalesce(2 * sum(units) filter (where skc is null) = sum(units), false) as adds_up
    from lines
    group by source_id, date
)

select source_id from days
group by source_id
having
    2 * sum(dittos) > sum(lines)
    or avg(adds_up::int) filter (where blanks > 0) >= 0.8
    -- A named line may equal the rest of its day by chance.
    and (bool_and(are_nameless) or count_if(adds_up and lines > 2) > 1)
