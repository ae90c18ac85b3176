-- A row a source with orders that a later export has under another store or day, as happens when a
-- store is renamed, a column is deleted or the shop's time zone is changed.
with

sources as (
    select * exclude (fault) from {{ ref('raw_files') }}
    where channel is not null and overlap != 'add'
    qualify count(*) over (partition by form) > 1
),

lines as (
    select
        lines.*,
        sources.form,
        sources.export,
        sources.place
    from {{ ref('stg_sales_lines') }} as lines inner join sources using (source_id)
    where {{ is_loaded() }} and lines.quantity > 0 and lines.order_id is not null
),

tills as (
    select * exclude (fault) from {{ ref('raw_files') }}
    where table_name = 'sales' and channel is null and overlap != 'add'
    qualify count(*) over () > 1
),

-- Two tills may use the same receipt numbers, so a store day is a repeat only if all its lines
-- match.
till_days as (
    select
        tills.place,
        tills.export,
        lines.store,
        lines.sale_date,
        count(*) as line_count,
        sum({{ digest(['order_id', 'quantity', 'coalesce(revenue::varchar, skc)']) }}) as digest
    from {{ ref('stg_sales_lines') }} as lines inner join tills using (source_id)
    where {{ is_loaded() }} and lines.order_id is not null
    group by tills.place, tills.export, lines.store, lines.sale_date
),

renamed_stores as (
    select
        earlier.place,
        format(
            'its orders for {} are in {} too, under {}. If that is one store, add it to '
            || 'aliases.csv. If not, set `overlap: add` under `sales` in demandhouse.yml.',
            earlier.store, later.place, later.store
        ) as fault
    from till_days as earlier
    inner join till_days as later using (sale_date, digest)
    where earlier.export < later.export and earlier.store != later.store
    group by earlier.place, earlier.store, later.place, later.store
    having
        sum(earlier.line_count) > 2
        and 2 * count(*) > (
            select count(*)
            from till_days as first inner join till_days as second using (sale_date)
            where
                (first.place, first.store, second.place, second.store)
                = (earlier.place, earlier.store, later.place, later.store)
        )
)

select * from renamed_stores
union all
select
    earlier.place,
    format(
        'its order {} is in {} too, under another store or day. Export both again, or list one '
        || 'under `ignore` in demandhouse.yml. If they are two shops'' orders, set `overlap: add` '
        || 'under `sales`.',
        min(earlier.order_id), arg_min(later.place, earlier.order_id)
    ) as fault
from lines as earlier
inner join lines as later using (form, order_id, skc, quantity)
where
    earlier.source_id < later.source_id
    and earlier.export != later.export
    and abs(earlier.sale_date - later.sale_date) <= 1
    and (earlier.store, earlier.sale_date) != (later.store, later.sale_date)
group by earlier.place
