-- A row a source with a channel's orders that a later export has under another store or day, as
-- happens when a column is deleted or the shop's time zone is changed.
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
)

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
