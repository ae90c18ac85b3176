-- A row a finding about how a source was read, which stops no build but deserves a look.
with

unread_columns as (
    select
        source_id,
        'unread_column' as finding,
        unnest(doubts) as detail
    from {{ ref('raw_files') }}
),

order_totals as (
    select
        source_id,
        'order_total' as finding,
        format(
            'The column ''{}'' is each order''s total, so it is not taken as a line''s revenue. {}',
            repeated.header,
            if(
                sources.header_of['unit_price'] is null,
                'With no price, that is unknown. Map it to `order_revenue` to share it by units.',
                'Revenue is units times price, less any discount.'
            )
        ) as detail
    from {{ ref('stg_repeated_money') }} as repeated
    inner join {{ ref('raw_files') }} as sources using (source_id)
    where repeated.column_name = 'revenue'
),

no_codes as (
    select
        source_id,
        'no_code' as finding,
        count(*) as measure,
        format(
            '{} line(s) have neither a code nor a name. Their money counts, under (no code), but '
            || 'they are not forecast.', count(*)
        ) as detail
    from {{ ref('stg_sales_lines') }}
    where skc = '(no code)' and quantity != 0 and {{ is_loaded() }}
    group by source_id
),

with_lines as (select order_id from {{ ref('stg_order_fields') }}),

orders_without_lines as (
    select
        source_id,
        'order_without_lines' as finding,
        count(*) as measure,
        format(
            '{} order(s) from {} to {} are in no sales file, and so are not counted. Add the '
            || 'export of their items.', count(*), min(date), max(date)
        ) as detail
    from {{ ref('stg_order_lines') }} anti join with_lines using (order_id)
    where is_latest and status is distinct from 'cancelled'
    group by source_id
),

printed_totals as (
    select
        source_id,
        'printed_total' as finding,
        printed as measure,
        format(
            'Line {} gives a total of {} for {}, but its lines add up to {}. Some may be missing.',
            line, {{ plain_number('printed') }}, column_name, {{ plain_number('added') }}
        ) as detail
    from {{ ref('stg_printed_totals') }}
    qualify row_number() over (
        partition by source_id order by line asc, column_name desc, printed asc
    ) = 1
)

select * from printed_totals
union all by name
select * from unread_columns
union all by name
select * from order_totals
union all by name
select * from no_codes
union all by name
select * from orders_without_lines
