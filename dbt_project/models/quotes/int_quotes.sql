-- A quote, with its status, its numbers cleaned, and a list of what the cleaning did to it.
with quotes as (
    select * from {{ ref('stg_quotes') }}
),

settings as (
    select * from {{ ref('raw_settings') }}
),

-- An order of 0 is a loss only where no outcome column could have said so. A file with neither
-- words nor orders, beside files with words, is a list of open quotes.
files as (
    select
        file,
        count(verdict) = 0
        and (max(ordered_units) > 0 or sum(count(verdict)) over () = 0) as is_judged_by_units
    from quotes
    group by file
),

cleaned as (
    select
        quotes.*,
        case
            when quotes.close_date > settings.as_of then null
            when quotes.ordered_units > 0 or quotes.verdict = 'won' then true
            when quotes.verdict = 'lost' then false
            when files.is_judged_by_units and quotes.ordered_units <= 0 then false
        end as won,
        -- A trillion or more is a barcode in the wrong column.
        if(list_price > 0 and list_price < 1e12, list_price, null) as clean_list_price,
        if(quoted_price > 0 and quoted_price < 1e12, quoted_price, null) as clean_quoted_price,
        if(quoted_units >= 0 and quoted_units < 1e12, quoted_units, null) as clean_quoted_units,
        if(unit_cost >= 0 and unit_cost < 1e12, unit_cost, null) as clean_unit_cost,
        round(1 - clean_quoted_price / clean_list_price, 6) as written_discount,
        if(written_discount between -1 and 0.95, written_discount, null) as discount,
        coalesce(
            'request ' || quotes.request, 'quote ' || coalesce(quotes.written_id, quotes.quote_id)
        ) as request_key,
        -- A later export has a quote on another line, so one with no id of its own is known by
        -- what closing it does not change.
        if(
            quotes.quote_id = quotes.written_id,
            quotes.written_id,
            nullif(concat_ws(
                '|', quotes.written_id, quotes.request, quotes.quote_date, quotes.account,
                quotes.sku, quotes.quoted_units
            ), '')
        ) as lasting_name
    from quotes
    inner join files on quotes.file = files.file
    cross join settings
    -- Only an as_of that the user set hides quotes, and reopens those that closed after it.
    where coalesce(quotes.quote_date <= settings.as_of, true)
)

select
    quote_id,
    -- A shuffle that depends on neither the order of the rows nor their prices.
    row_number() over (order by md5(request_key), quote_id) - 1 as position,
    if(count(*) over (partition by lasting_name) = 1, lasting_name, null) as quote_key,
    request_key,
    count(*) over (partition by request_key) as request_lines,
    quote_date,
    if(won is null, null, close_date) as close_date,
    account,
    sku,
    category,
    clean_list_price as list_price,
    clean_quoted_price as quoted_price,
    clean_quoted_units as quoted_units,
    clean_unit_cost as unit_cost,
    discount,
    won,
    list_filter([
        if(list_price < 0, 'negative_list_price', null),
        if(quoted_price < 0, 'negative_quoted_price', null),
        if(quoted_units < 0, 'negative_quoted_units', null),
        if(unit_cost < 0, 'negative_unit_cost', null),
        if(ordered_units < 0, 'negative_ordered_units', null),
        if(list_price = 0, 'zero_list_price', null),
        if(quoted_price = 0, 'zero_quoted_price', null),
        if(greatest(list_price, quoted_price, quoted_units, unit_cost) >= 1e12, 'too_large', null),
        if(written_discount is distinct from discount, 'implausible_discount', null),
        if(ordered_units > 0 and verdict != 'won', 'ordered_but_not_marked_won', null)
    ], lambda rule: rule is not null) as cleaning_rules
from cleaned
