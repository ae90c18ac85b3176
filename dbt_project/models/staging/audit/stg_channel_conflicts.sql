-- A row a source of a channel's sales that another kind of export may hold too.
with

sources as (
    select * exclude (fault) from {{ ref('raw_files') }}
    where table_name = 'sales' and overlap = 'stop'
    qualify count(channel) over () > 0 and count(distinct form) over () > 1
),

items as (
    select
        sources.form,
        sources.channel,
        sources.layout,
        lines.sale_date,
        lines.skc,
        min(sources.place) as place,
        sum(lines.quantity) as units,
        list(distinct lines.order_id) filter (where lines.order_id is not null) as orders
    from {{ ref('stg_sales_lines') }} as lines inner join sources using (source_id)
    where {{ is_loaded() }} and lines.quantity > 0
    group by sources.form, sources.channel, sources.layout, lines.sale_date, lines.skc
),

others as (
    select
        form,
        channel,
        layout,
        min(place) as place,
        min(sale_date) as first_day,
        max(sale_date) as last_day,
        bool_or(orders is not null) as has_orders
    from items
    group by form, channel, layout
),

compared as (
    select
        own.channel,
        min(own.place) as place,
        coalesce(min(same.place), others.place) as other_place,
        others.channel is not null as is_same_channel,
        count(*) as item_days,
        sum(least(own.units, coalesce(same.units, 0))) / sum(own.units) as share_held,
        avg(coalesce(list_has_any(own.orders, same.orders), false)::int) as share_of_orders,
        -- A till with its own receipt numbers is a separate source of sales. A known ERP's numbers
        -- show nothing, as it renumbers the orders that it imports.
        others.has_orders and others.layout is null as has_own_orders
    from items as own
    inner join others
        on
            own.form != others.form
            and own.channel = coalesce(others.channel, own.channel)
            and own.sale_date between others.first_day and others.last_day
    left join items as same
        on others.form = same.form and own.sale_date = same.sale_date and own.skc = same.skc
    where others.channel is null or own.form < others.form
    group by own.form, own.channel, others.form, others.channel, others.place, has_own_orders
)

select
    place,
    format(
        '{} {} these {} sales too, for the same days. List one of the two under `ignore` in '
        || 'demandhouse.yml, or set `overlap: add` under `sales` if they are different sales.',
        other_place, if(is_same_channel, 'reports', 'may hold'), channel
    ) as fault
from compared
where
    is_same_channel
    or share_of_orders >= 0.5
    or share_held >= 0.8 and item_days >= 10 and not has_own_orders
