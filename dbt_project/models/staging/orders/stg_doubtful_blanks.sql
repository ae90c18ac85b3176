-- A row a source of unknown layout whose blank codes may not be sales without a code: most lines
-- have one, as below a pivot table's label, or they add up their day, as subtotals do.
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

days as (
    select
        source_id,
        count(*) as lines,
        count(*) filter (where coalesce(skc, product_name) is null) as blanks,
        sum(units) filter (where coalesce(skc, product_name) is null) as blank_units,
        coalesce(2 * blank_units = sum(units), false) as adds_up
    from typed
    where skipped is null
    group by source_id, date
)

select source_id from days
group by source_id
having 2 * sum(blanks) > sum(lines) or avg(adds_up::int) filter (where blanks > 0) >= 0.8
