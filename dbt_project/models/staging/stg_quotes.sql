-- A row a loaded quote line. An id that several lines share gets each one's file and line.
-- depends_on: {{ ref('stg_gate') }}
-- depends_on: {{ ref('stg_side_gate') }}
with

lines as (
    select * from {{ ref('stg_quote_lines') }}
    where {{ is_loaded() }}
),

sources as (
    select
        source_id,
        file
    from {{ ref('raw_files') }}
)

select
    sources.file,
    lines.line,
    case
        when lines.quote_id is null then format('{}:{}', lines.place, lines.line)
        when count(*) over (partition by lines.quote_id) = 1 then lines.quote_id
        else format('{} ({}:{})', lines.quote_id, lines.place, lines.line)
    end as quote_id,
    lines.quote_id as written_id,
    lines.request,
    lines.date as quote_date,
    lines.close_date,
    lines.account,
    lines.sku,
    lines.category,
    lines.list_price,
    lines.quoted_price,
    lines.quoted_units,
    lines.unit_cost,
    lines.ordered_units,
    lines.outcome,
    lines.verdict,
    lines.features,
    lines.feature_numbers
from lines
inner join sources using (source_id)
