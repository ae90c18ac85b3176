-- A row a distinct cell of a column whose words may have a meaning: that, or why it has none.
with

cells as (
    select
        *,
        case
            when kind = 'flag' then 'flag'
            when column_name in ('status', 'line_type', 'payment_status') then 'status'
            when column_name = 'product_name' and table_name = 'sales' then 'name'
            when column_name = 'refund_status' then 'refund'
            when column_name = 'order_status' then 'purchase'
            when column_name = 'outcome' then 'outcome'
        end as vocabulary
    from {{ ref('stg_cell_texts') }}
    where vocabulary is not null and text is not null
),

-- Of several words that match, one listed for the source wins, and then the longest apart from its
-- *.
matched as (
    select
        cells.*,
        words.meaning
    from cells
    left join {{ ref('stg_words') }} as words
        on
            cells.vocabulary = words.vocabulary
            and coalesce(cells.source_id = words.source_id, true)
            and {{ fold_word('cells.text') }} like replace(words.word, '*', '%')
    qualify row_number() over (
        partition by cells.source_id, cells.column_name, cells.cell
        order by words.source_id is null, len(replace(words.word, '*', '')) desc, words.meaning asc
    ) = 1
)

select
    source_id,
    column_name,
    cell,
    meaning,
    case
        when meaning is not null or column_name in ('product_name', 'payment_status') then null
        -- A column headed "Type" may hold product or payment types. Its unknown words are faults
        -- only if another of its cells means a return or a cancellation.
        when
            column_name = 'line_type'
            and bool_or(meaning != 'sold') over (partition by source_id, column_name) is not true
            then null
        when vocabulary = 'flag' then 'is neither yes nor no. Write true or false.'
        else format(
            'is an unknown {}. In demandhouse.yml, list it under `{}:` as {}.',
            if(vocabulary = 'outcome', 'outcome', 'status'),
            table_name,
            case vocabulary
                when 'status' then '`sold`, `returned` or `cancelled`'
                when 'refund' then '`refunded` or `not_refunded`'
                when 'purchase' then '`open`, `received` or `cancelled`'
                else '`won`, `lost` or `open`'
            end
        )
    end as unknown_word
from matched
