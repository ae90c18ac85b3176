-- A row a distinct cell that should hold a number, with the number or the reason there is none.
{% set signs = '(?:[a-z]{1,2} ?)?\\$|[¥￥€£₹₩₱฿₫元]' %}
{% set currencies = signs ~ '|usd|eur|gbp|cny|rmb|chf|cad|aud|mxn|jpy|rm|美元|人民币' %}
{% set symbols = currencies ~ '|[件个個]|pcs|kg|千克' %}
{% set times = '(?:(?:working |business )?day|week|wk|month)s?|[天周週]|个?(?:月|工作日)' %}
with

cells as (
    select * from {{ ref('stg_cell_texts') }}
    where kind in ('number', 'share', 'feature') and text is not null
),

sources as (select * from {{ ref('raw_files') }}),

-- A lead time may be in weeks, months or working days, by its cell or its header.
timed as (
    select
        *,
        ends_with(column_name, '_days') as is_time,
        if(is_time, regexp_extract(lower(text), '\s*({{ times }})$'), '') as time_unit,
        lower(coalesce(nullif(time_unit, ''), header)) as time_words,
        case
            when not is_time then null
            when regexp_matches(time_words, '(work(ing)?|business).?days?|工作日') then 1.4
            when regexp_matches(time_words, 'week|wk|[周週]([^期]|$)') then 7
            when regexp_matches(time_words, 'month|月') then 30
        end as days_in_one
    from cells
),

without_symbols as (
    select
        *,
        regexp_replace(
            replace(lower(text), time_unit, ''),
            '^([-+(]?)\s*(?:{{ symbols }})\s*|\s*(?:{{ symbols }})(\)?)$',
            '\1\2', 'g'
        ) as bare,
        nullif(regexp_extract(translate(text, '￥元', '¥¥'), '[$¥€£₹₩]'), '') as sign,
        coalesce(
            nullif(regexp_extract(lower(text), '{{ currencies }}'), ''),
            nullif(regexp_extract(lower(header), '[(（]({{ currencies }})[)）/]', 1), '')
        ) as currency
    from timed
),

split as (
    select
        *,
        unnest(regexp_extract(
            -- Excel's accounting format shows no money as "$ -".
            regexp_replace(if(bare = '-', '0', bare), '[''’\x{202f}\x{2009}]', ' ', 'g'),
            '^([-+(]?)\s*([\d., ]*\d\.?)(e[-+]?\d+)?\s*([%折]?)([-)]?)$',
            ['opening', 'figures', 'exponent', 'unit', 'closing']
        )) as part
    from without_symbols
),

-- 1,020.50 can only have a decimal point, and 1.020,50 a comma. 1,020 fits both.
fitted as (
    select
        *,
        regexp_full_match(
            figures, '(\d*|[1-9]\d{0,2}((,\d\d)*(,\d{3})+|( \d{3})+))(\.\d*)?'
        ) and figures != '' as fits_point,
        regexp_full_match(figures, '(\d*|[1-9]\d{0,2}((\.\d{3})+|( \d{3})+))(,\d+)?')
        and figures != '' as fits_comma,
        (fits_point::int - fits_comma::int) * row_count as vote
    from split
),

-- The decimal mark is the one that most of the column's numbers fit, or else most of the file's.
-- Failing both it is a point, except in files split by semicolons or tabs, which may use either.
marked as (
    select
        fitted.*,
        coalesce(
            sources.decimal_mark,
            case sign(sum(vote) over (partition by fitted.source_id, column_name))
                when 1 then '.' when -1 then ','
            end,
            case sign(sum(if(kind = 'feature', 0, vote)) over (partition by fitted.file))
                when 1 then '.' when -1 then ','
            end,
            if(sources.delimiter = ';' or sources.delimiter = chr(9) and ',' in text, null, '.')
        ) as mark,
        first(sign ignore nulls) over (
            partition by fitted.source_id, column_name order by row_count desc, cell asc
            rows between unbounded preceding and unbounded following
        ) as usual_sign
    from fitted
    inner join sources on fitted.source_id = sources.source_id
),

plain as (
    select
        *,
        case
            when opening || closing not in ('', '+', '-', '()') then null
            when mark = '.' and fits_point then translate(figures, ', ', '')
            when mark = ',' and fits_comma then translate(figures, ',. ', '.')
            when fits_point and figures similar to '[\d ]+' then replace(figures, ' ', '')
        end as digits,
        if(opening || closing in ('-', '()'), '-', '') || digits || exponent as written
    from marked
),

valued as (
    select
        *,
        case
            when
                unit = '' and kind = 'share'
                and (regexp_matches(header, '(?i)%|pct|percent') or column_name = 'service_level')
                and max(try_cast(written as double)) over (partition by source_id, column_name) > 1
                then try_cast(written as double) / 100
            when unit = '' then try_cast(written as double)
            when kind = 'number' and table_name != 'regional' then null
            when unit = '%' then try_cast(written as double) / 100
            -- 8折 and 85折 are prices of 80% and 85%.
            else round(1 - try_cast(written as double) / if(written similar to '\d\d', 100, 10), 6)
        end as reading
    from plain
)

select
    source_id,
    column_name,
    cell,
    mark,
    upper(translate(currency, '￥元 ', '¥¥')) as currency,
    if(isfinite(reading), reading, null) as measure,
    if(
        unit = '',
        try_cast(try_cast(written as decimal(24, 6)) * coalesce(days_in_one, 1) as decimal(18, 6)),
        null
    ) as amount,
    case
        when kind = 'feature' then null
        when mark is null and fits_point and fits_comma and regexp_matches(figures, '[.,]')
            then format(
                'could have a decimal point or a decimal comma. Say which in demandhouse.yml, '
                || 'as in `decimal_mark: ","` under `{}`.', table_name
            )
        when written is null and fits_point != fits_comma and opening || closing = ''
            then format('does not use "{}" as its decimal mark, as the rest do. Correct it.', mark)
        when measure is null then 'is not a number. Correct the cell.'
        when amount is null and kind != 'share' and table_name not in ('regional', 'quotes')
            then 'is past the limit of 12 digits. Check that it is not a code in the wrong column.'
        when sign != usual_sign and table_name in ('quotes', 'regional')
            then 'is in another currency than the rest of its column. Convert it.'
        when kind = 'share' and header like '折扣%' and unit != '折' and measure > 0.5
            then
                'could be the share off or the share paid. Write it as 8折, or head a column of '
                || 'shares off with "discount".'
        when kind = 'share' and measure not between 0 and 1
            then 'is not a share between 0 and 1. Write a fifth as 0.2 or 20%.'
    end as problem
from valued
