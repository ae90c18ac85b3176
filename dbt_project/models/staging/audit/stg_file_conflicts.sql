-- A row a source whose lines each read well, but which can't be trusted as a whole.
with

sources as (select * from {{ ref('raw_files') }}),

dates as (
    select * from {{ ref('stg_cell_dates') }}
    where day is not null and table_name is not null
),

-- The days that each source covers. An undated count is put no later than the last day of sales.
source_days as (
    select
        source_id,
        day
    from dates
    union all
    select
        source_id,
        least(exported_on, (
            select max(dates.day) from dates
            where dates.table_name in ('sales', 'orders')
        )) as day
    from sources
    where exported_on is not null
),

spans as (
    select
        sources.place,
        sources.table_name,
        sources.has_stores,
        min(source_days.day) as first_day,
        max(source_days.day) as last_day
    from source_days inner join sources using (source_id)
    where
        sources.table_name in ('sales', 'inventory')
        and sources.overlap != 'add'
        and sources.channel is null
    group by sources.place, sources.table_name, sources.has_stores
),

possible_totals as (
    select
        whole.place,
        format(
            'it has no store column, so it may be the total of the stores in {}. In '
            || 'demandhouse.yml, list it under `ignore`, or set `overlap: add` under `{}` to count '
            || 'both.',
            min(by_store.place),
            whole.table_name
        ) as fault
    from spans as whole
    inner join spans as by_store
        on
            whole.table_name = by_store.table_name
            and whole.first_day <= by_store.last_day
            and whole.last_day >= by_store.first_day
    where by_store.has_stores and not whole.has_stores
    group by whole.place, whole.table_name
),

unnumbered as (
    select * from {{ ref('stg_purchase_ledger') }}
    inner join {{ ref('stg_purchase_exports') }} using (source_id, sequence)
    where
        coalesce(order_id, order_date::varchar, unlisted_on::varchar) is null
        and overlap = 'stop'
        and not is_closed
        and received_units < units
),

possible_repeats as (
    select
        earlier.place,
        format(
            'with no order numbers, its {} of {} may be those in {} with a new due date. In '
            || 'demandhouse.yml, set `overlap: latest` under `purchase_orders` if each file lists '
            || 'all that is on order, or `overlap: add` if each lists new orders.',
            {{ plain_number('earlier.units') }}, earlier.skc, later.place
        ) as fault
    from unnumbered as earlier
    inner join unnumbered as later using (skc, units)
    where
        earlier.sequence < later.sequence
        and coalesce(earlier.store = later.store, true)
        and (earlier.sku, earlier.size) is not distinct from (later.sku, later.size)
    qualify row_number() over (partition by earlier.place order by earlier.line, later.sequence) = 1
),

-- A spreadsheet set to the other order swaps day and month where it can, and leaves the rest text.
unswapped as (
    select
        source_id,
        day,
        date_order is not null as is_text,
        if(is_text, day, try(make_date(year(day), day(day), month(day)))) as original
    from dates
),

half_converted as (
    select
        sources.place,
        'a spreadsheet seems to have swapped day and month in its dates up to the 12th, and left '
        || 'the later ones as text. Export it again, without opening it in between.' as fault
    from unswapped
    inner join sources on unswapped.source_id = sources.source_id
    group by sources.place
    having
        bool_or(unswapped.is_text)
        and bool_and(unswapped.is_text = (day(unswapped.day) > 12))
        and (
            max(unswapped.original) - min(unswapped.original)
            < max(unswapped.day) - min(unswapped.day)
            or count(distinct unswapped.day) filter (where not unswapped.is_text) >= 144
        )
)

select * from possible_totals
union all
select * from possible_repeats
union all
select * from half_converted
