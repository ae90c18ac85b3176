-- A row a distinct cell of a source's column, with its typed value or the reason it has none. A
-- code or a store's name is resolved here, for every table.
with

texts as (select * from {{ ref('stg_cell_texts') }}),

numbers as (select * from {{ ref('stg_cell_numbers') }}),

dates as (select * from {{ ref('stg_cell_dates') }}),

grains as (select * from {{ ref('stg_grains') }}),

with_meanings as (
    select
        texts.*,
        meanings.meaning,
        meanings.unknown_word,
        aliases.key,
        aliases.is_former_name,
        {{ spreadsheet_problem('texts.text') }} as spreadsheet_problem,
        {{ rounded_code_problem('texts.text') }} as code_problem
    from texts
    left join {{ ref('stg_cell_meanings') }} as meanings using (source_id, column_name, cell)
    left join {{ ref('stg_aliases') }} as aliases
        on
            {{ key_kind('texts.table_name', 'texts.column_name') }} = aliases.kind
            and texts.text = aliases.alias
),

typed as (
    select
        cells.*,
        numbers.amount,
        numbers.measure,
        numbers.currency,
        currencies.rate,
        dates.time_of_day,
        case
            when grains.grain = 'month' then date_trunc('month', dates.day)::date
            when cells.column_name = 'expiry_date' and dates.form = 'month' then last_day(dates.day)
            else dates.day
        end as day,
        case
            when cells.kind = 'year'
                then try_cast(regexp_extract(
                    cells.text, '^((?:19|20)\d\d)(?:年|\.0+|-01-01|-12-31)?$', 1
                ) as int)
        end as year_number,
        case
            when cells.text is null then null
            when cells.spreadsheet_problem is not null then cells.spreadsheet_problem
            when coalesce(numbers.problem, dates.problem) is not null
                then coalesce(numbers.problem, dates.problem)
            when cells.kind = 'code' and cells.code_problem is not null then cells.code_problem
            when
                cells.column_name in ('skc', 'sku', 'alias')
                and cells.text similar to '(19|20)\d\d-[01]\d-[0-3]\d'
                then 'is a code that Excel turned into a date. Export it again as text.'
            when cells.kind = 'year' and year_number is null
                then 'is not a year. Write it like 2019.'
            when cells.unknown_word is not null then cells.unknown_word
            when grains.grain = 'week' and isodow(dates.day) != grains.iso_weekday
                then 'starts its week on another weekday than the rest. Correct it or the `grain`.'
            when grains.grain = 'month' and day(dates.day) > 1 and dates.day != last_day(dates.day)
                then 'is not the first day of a month. Correct it or the `grain`.'
            when dates.form not in ('day', grains.grain) and cells.table_name = 'sales'
                then format('is a whole {}, unlike the other rows. Correct it.', dates.form)
        end as problem
    from with_meanings as cells
    left join numbers using (source_id, column_name, cell)
    left join dates using (source_id, column_name, cell)
    left join {{ ref('stg_currencies') }} as currencies
        on
            cells.source_id = currencies.source_id
            and if(cells.column_name = 'currency', cells.text, numbers.currency)
            = currencies.currency
    left join grains on dates.table_name = grains.table_name
)

select
    source_id,
    column_name,
    cell,
    coalesce(key, text) as text,
    is_former_name,
    amount,
    measure,
    currency,
    rate,
    coalesce(try_cast(amount * rate as decimal(18, 6)), amount) as money,
    day,
    time_of_day,
    year_number,
    meaning,
    case
        -- A blank that another cell may stand in for is left to the table's model of lines.
        when
            text is null and required and column_name != 'demand' and table_name != 'sales'
            and not (column_name = 'skc' and table_name in ('inventory', 'products'))
            then {{ blank_fault('header') }}
        when problem is not null
            then format('{} ''{}'' {}', header, if(len(text) > 40, text[:40] || '…', text), problem)
    end as fault
from typed
