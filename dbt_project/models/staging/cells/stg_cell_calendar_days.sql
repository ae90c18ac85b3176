-- A row a distinct cell that should hold a date: the day, time and zone as they are written.
with

cells as (
    select * from {{ ref('stg_cell_texts') }}
    where kind = 'date' and text is not null
),

sources as (select * from {{ ref('raw_files') }}),

split as (
    select
        *,
        unnest(regexp_extract(
            regexp_replace(lower(text), '^(\d{8})t?(\d\d)(\d\d)(\d\d)(z?)$', '\1 \2:\3:\4\5'),
            concat(
                '(?s)^(.*?)(?:(?:t|,?\s+)(上午|下午)?\s*(\d\d?):(\d\d)(?::(\d\d)(?:[.,]\d+)?)?',
                '\s*(?:([ap])\.?m\.?)?\s*(z|(?:utc|gmt)?[-+]\d\d?(?::?\d\d)?|utc|[a-z]{2,3}t)?)?$'
            ),
            ['day_text', 'half_zh', 'hour', 'minute', 'second', 'half', 'zone']
        )) as part
    from cells
),

-- Timestamps share few days, so each day is worked out once.
days as (
    select distinct
        source_id,
        file,
        table_name,
        column_name,
        day_text
    from split
),

-- Each form becomes its numbers and month name, with single spaces between them.
spaced as (
    select
        days.*,
        sources.date_order as given_order,
        regexp_replace(days.day_text, concat(
            '^(w/?c|week( of)?|(mon|tue|wed|thu|fri|sat|sun)[a-z]*,?) |\s*\(?(星期|[周週])[一-龥]\)?$',
            '|(\d)(st|nd|rd|th)\b'
        ), '\5', 'g') as bare,
        case
            when
                given_order in ('dmy', 'mdy') and bare similar to '\d{8}|\d{6}'
                or given_order = 'ymd' and bare similar to '\d{6}'
                then bare[:2] || ' ' || bare[3:4] || ' ' || bare[5:]
            when bare similar to '\d{8}|\d{6}'
                then trim(bare[:4] || ' ' || bare[5:6] || ' ' || bare[7:])
            else trim(regexp_replace(bare, '[-/., ''年月日号號]+', ' ', 'g'))
        end as words,
        string_split(regexp_replace(words, '^(\d\d?)([a-z]{3})(\d+)$', '\1 \2 \3'), ' ') as word,
        try_cast(word[1] as int) as first_number,
        try_cast(word[2] as int) as second_number,
        words similar to '\d\d? \d\d? (\d\d|\d{4})' and bare not like '%年%' as needs_order
    from days
    inner join sources on days.source_id = sources.source_id
),

-- The order is settled once a file. 19/10/01 may also start with its year: suspect so when the
-- first number varies no more than the last.
orders as (
    select
        file,
        count(*) filter (first_number > 12 and second_number <= 12) as day_first,
        count(*) filter (second_number > 12 and first_number <= 12) as month_first,
        bool_and(words similar to '\d\d \d\d? \d\d?' and second_number <= 12)
        and count(distinct word[1]) <= count(distinct word[3]) as may_be_year_first,
        case
            when may_be_year_first then null
            when day_first > month_first then 'dmy'
            when month_first > day_first then 'mdy'
            when bool_and(first_number = second_number) then 'dmy'
        end as seen_order
    from spaced
    where needs_order
    group by file
),

arranged as (
    select
        spaced.*,
        coalesce(given_order, orders.seen_order) as date_order,
        case
            when needs_order or given_order = 'ymd' and words similar to '\d\d \d\d? \d\d?'
                then case date_order
                    when 'dmy' then [word[3], word[2], word[1]]
                    when 'mdy' then [word[3], word[1], word[2]]
                    when 'ymd' then word
                end
            when words similar to '\d{4} (\d\d?|[a-z]+) \d\d?' then word
            when bare similar to '\d\d年\d\d?月\d\d?日' then word
            when words similar to '\d\d? ?[a-z]+ ?(\d\d|\d{4})' then [word[3], word[2], word[1]]
            when words similar to '[a-z]+ \d\d? (\d\d|\d{4})' then [word[3], word[1], word[2]]
            -- A numeric cell turns 2019.10 into 2019.1.
            when words similar to '\d{4} (\d\d?|[a-z]+)' and bare not similar to '\d+\.\d' then word
            when words similar to '(\d\d?|[a-z]+) \d{4}' or bare similar to '[a-z]+( ?''|-)\d\d'
                then [word[2], word[1]]
        end as ymd,
        regexp_replace(bare, '^(\d{4})(?:[- ]?w|年?第)(\d\d?)[周週]?$', '\1 \2') as iso_week
    from spaced
    left join orders on spaced.file = orders.file
),

dated as (
    select
        *,
        case
            when iso_week != bare then 'week'
            when len(ymd) = 2 then 'month'
            else 'day'
        end as form,
        case
            when form = 'week' then try_strptime(iso_week, '%G %V')
            -- Excel counts days from the end of 1899.
            when bare similar to '[2-6]\d{4}(\.\d+)?' then date '1899-12-30' + bare[:5]::int
            else try_strptime(
                concat_ws(' ', ymd[1], if(ymd[2] = 'sept', 'sep', ymd[2]), coalesce(ymd[3], '1')),
                ['%y %m %d', '%Y %m %d', '%y %b %d', '%Y %b %d', '%y %B %d', '%Y %B %d']
            )
        end::date as written_day
    from arranged
)

select
    split.source_id,
    split.table_name,
    split.column_name,
    split.required,
    split.cell,
    split.row_count,
    dated.form,
    dated.written_day,
    dated.needs_order and dated.date_order is null as is_ambiguous,
    if(dated.needs_order, dated.date_order, null) as date_order,
    split.half || split.half_zh as half,
    try_cast(split.hour as int) as hour,
    try_cast(split.minute as int) as minute,
    coalesce(try_cast(split.second as int), 0) as second,
    nullif(split.zone, '') as zone
from split
inner join dated
    on
        split.source_id = dated.source_id
        and split.column_name = dated.column_name
        and split.day_text = dated.day_text
