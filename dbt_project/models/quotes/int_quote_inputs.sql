-- A filled cell of a feature that varies: a category's label or a number. Models see nothing else.
with quotes as (
    select * from {{ ref('int_quotes') }}
),

staged as (
    select * from {{ ref('stg_quotes') }}
),

labels as (
    select
        position,
        unnest(['account', 'sku', 'category']) as feature,
        unnest([account, sku, category]) as label
    from quotes
),

cleaned_numbers as (
    select
        quotes.position,
        quotes.won,
        unnest([
            'list_price', 'quoted_price', 'quoted_units', 'unit_cost', 'discount', 'request_lines'
        ]) as feature,
        unnest([
            quotes.list_price, quotes.quoted_price, quotes.quoted_units, quotes.unit_cost,
            quotes.discount, quotes.request_lines
        ]) as number,
        unnest([
            staged.list_price, staged.quoted_price, staged.quoted_units, staged.unit_cost,
            staged.list_price + staged.quoted_price, quotes.request_lines
        ]) is not null as was_written
    from quotes
    inner join staged on quotes.quote_id = staged.quote_id
),

-- Bad values may be commoner on lost quotes, so a blank or a median in their place would leak the
-- outcome. A closed quote whose value was cleaned away takes that of the quote before it.
numbers as (
    select
        position,
        feature,
        if(
            was_written and won is not null,
            last_value(number ignore nulls) over (partition by feature order by position),
            number
        ) as number
    from cleaned_numbers
),

own_cells as (
    select
        quotes.position,
        unnest(map_keys(staged.features)) as header,
        unnest(map_values(staged.features)) as label,
        staged.feature_numbers[header] as written_number,
        if(abs(written_number) < 1e30, written_number, null) as number
    from staged
    inner join quotes on staged.quote_id = quotes.quote_id
),

-- A feature is numeric if 90% of its cells are numbers and they vary. Otherwise it is a category.
own_kinds as (
    select
        header,
        count(number) >= 0.9 * count(label) and min(number) < max(number) as is_number
    from own_cells
    group by header
),

cells as (
    select * from labels
    union all by name
    select * from numbers
    union all by name
    select
        own_cells.position,
        'features.' || own_cells.header as feature,
        if(own_kinds.is_number, null, own_cells.label) as label,
        if(own_kinds.is_number, own_cells.number, null) as number
    from own_cells
    inner join own_kinds on own_cells.header = own_kinds.header
),

varying as (
    select feature
    from cells
    group by feature
    having
        min(number) < max(number)
        or min(label) < max(label)
        or count(label) between 1 and (select count(*) - 1 from quotes)
)

select
    position,
    feature,
    label,
    number
from cells
where
    feature in (select varying.feature from varying)
    and (label is not null or number is not null)
