-- A row a source and column of money that was taken for each line's, and is really the order's: in
-- nine in ten orders of several products it has one value, which the lines don't account for.
with

sources as (
    select
        source_id,
        form,
        header_of['unit_price'] is not null as has_prices,
        unnest(columns, recursive := true) as fields
    from {{ ref('raw_files') }}
    where table_name = 'sales' and layout is null and header_of['order_id'] is not null
),

suspects as (
    select * from sources
    where
        name in ('revenue', 'line_discount', 'line_refund')
        and not regexp_matches(header, '(?i)line|item')
        -- A header such as Net Sales nearly always means the line's, so it is doubted only where
        -- there are unit prices to check it against.
        and (has_prices or not regexp_matches(header, '(?i)net|revenue|销售|商品'))
),

suspect_rows as (select * from {{ ref('raw_sales') }} semi join suspects using (source_id)),

typed as (
    {{ typed_sales('suspect_rows', {
        'date': 'day', 'store': 'text', 'skc': 'text', 'units': 'amount', 'unit_price': 'amount',
        'revenue': 'amount'
    }) }}
),

lines as (
    select
        suspects.form,
        suspects.name,
        typed.order_id,
        coalesce(typed.date, stated.date, listed.date) as date,
        coalesce(typed.store, stated.store, listed.store) as store,
        typed.skc,
        typed.units,
        typed.units * coalesce(typed.unit_price, 1)::double as size,
        case suspects.name
            when 'revenue' then typed.revenue
            when 'line_discount' then typed.line_discount
            else typed.line_refund
        end as money
    from typed
    inner join suspects on typed.source_id = suspects.source_id
    {{ join_order('typed') }}
    where typed.units > 0 and typed.order_id is not null
),

orders as (
    select
        form,
        name,
        min(skc) != max(skc) as is_mixed,
        -- Revenue that is filled on only one line of an order is the order's. A discount or a
        -- refund must be on every line.
        min(money) = max(money) and (name = 'revenue' or count(money) = count(*)) as has_one_value,
        min(size) != max(size) or count(money) < count(*) as has_unlike_lines,
        max(money) / avg(size) as rate
    from lines
    group by form, name, order_id, date, store
    having max(abs(money)) > 0
),

repeated as (
    select
        form,
        name
    from orders
    group by form, name
    having
        avg(has_one_value::int) filter (where is_mixed) >= 0.9
        and (
            avg(has_unlike_lines::int) filter (where is_mixed and has_one_value) >= 0.2
            or avg(rate) filter (where is_mixed) >= 1.5 * avg(rate) filter (where not is_mixed)
        )
)

select
    source_id,
    name as column_name,
    header
from suspects semi join repeated using (form, name)
