-- A row a source and order, with the date, store, status and currency that one line gives for all.
-- In a known layout those fields are always the order's. In other files a field is the order's only
-- if no order fills it on two lines, and a status only if some order's means sold.
{% set fields = {
    'date': 'day', 'store': 'text', 'status': 'meaning', 'currency': 'text', 'cancelled_at': 'text'
} %}

with

sources as (
    select * from {{ ref('raw_files') }}
    where table_name = 'sales' and header_of['order_id'] is not null
),

with_blanks as (
    select sources.form
    from sources
    left join {{ ref('stg_cells') }} as cells
        on
            sources.source_id = cells.source_id
            and cells.column_name in ('date', 'store', 'status', 'currency', 'cancelled_at')
            and cells.text is null
    where cells.cell is not null or sources.header_of['date'] is null
),

sources_with_blanks as (select * from sources semi join with_blanks using (form)),

rows_with_blanks as (
    select
        *,
        details['currency'] as currency,
        details['cancelled_at'] as cancelled_at
    from {{ ref('raw_sales') }} semi join sources_with_blanks using (source_id)
),

typed as ({{ typed_rows('rows_with_blanks', fields, ['order_id']) }}
),

in_each_file as (
    select
        sources.form,
        sources.layout,
        source_id,
        typed.order_id,
        {%- for name in ['date', 'store', 'status', 'currency'] %}
            count(typed.{{ name }}) as {{ name }}_count,
            arg_min(typed.{{ name }}, typed.line) as {{ name }},
        {%- endfor %}
        arg_min(typed.time_of_day, typed.line) as time_of_day,
        max(typed.cancelled_at) as cancelled_at
    from typed inner join sources using (source_id)
    where typed.order_id is not null
    group by sources.form, sources.layout, source_id, typed.order_id
),

habits as (
    select
        *,
        {%- for name in ['date', 'store', 'status', 'currency'] %}
            layout is not null or max({{ name }}_count) over in_form = 1 as has_one_{{ name }},
        {%- endfor %}
        has_one_status and (layout is not null or bool_or(status = 'sold') over in_form)
            as has_order_status
    from in_each_file
    window in_form as (partition by form)
),

-- An order may be split between two files. The part that fills the most fields has its first line.
first_lines as (
    select * from habits
    qualify row_number() over (
        partition by form, order_id
        order by status_count + date_count + store_count + currency_count desc, source_id desc
    ) = 1
)

select
    {%- for name, is_the_orders in {
        'date': 'has_one_date', 'time_of_day': 'has_one_date', 'store': 'has_one_store',
        'currency': 'has_one_currency', 'status': 'has_order_status',
        'cancelled_at': 'has_order_status'
    }.items() %}
        case
            when not own.{{ is_the_orders }} then null
            when own.status is not null then own.{{ name }}
            else coalesce(own.{{ name }}, first_lines.{{ name }})
        end as {{ name }},
    {%- endfor %}
    own.source_id,
    own.order_id
from habits as own inner join first_lines using (form, order_id)
