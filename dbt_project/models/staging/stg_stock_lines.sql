-- A row a line of stock, under the day whose close it counts. One with no count has in_stock null.
-- It is a view, so that the lines are not stored again.
{{ config(materialized='view') }}
with

last_count as (
    select max(stock_date) as stock_date from {{ ref('stg_inventory_lines') }}
    where on_hand is not null and not is_undated
),

-- A count is of the day's close, so a last one on the morning after the last sale goes under that
-- sale's day. An undated count is no later than that, and stays where an earlier build put it.
sources as (
    select
        files.source_id,
        grains.grain,
        least(trading.period_last_day, files.counted_on) as latest_count_date,
        last_count.stock_date as last_dated_count,
        trading.effective_as_of as as_of,
        case
            when
                last_count.stock_date = trading.period_last_day + 1
                and trading.effective_as_of <= trading.period_last_day
                then last_count.stock_date
        end as next_morning
    from {{ ref('raw_files') }} as files
    left join {{ ref('stg_grains') }} as grains using (table_name)
    cross join last_count
    cross join {{ ref('stg_last_trading_day') }} as trading
),

-- Places that are no shelf, such as Goods In Transit or Quarantine.
unsold_places as (
    select
        text as store,
        regexp_matches(text, '(?i)(^|[^a-z])(in)?transit($|[^a-z])|在途') as is_on_its_way,
        regexp_matches(text, '(?i)\b(damaged?|defective|quarantine|scrap)\b|次品|残次|报废')
            as is_unsellable
    from {{ ref('stg_cells') }} inner join {{ ref('raw_files') }} using (source_id)
    where column_name = 'store'
    group by text
    having bool_and(table_name not in ('sales', 'orders'))
),

dated as (
    select
        lines.* replace (coalesce(sizes.skc, lines.skc) as skc, sizes.sku as sku),  -- noqa: AL09
        lines.is_undated
        or lines.stock_date = sources.next_morning
        and (lines.on_hand is not null or lines.in_stock is null) as is_loose,
        if(is_loose, least(lines.stock_date, sources.latest_count_date), lines.stock_date)
            as count_date,
        if(is_loose, 'day', sources.grain) as grain,
        coalesce(lines.expiry_date <= count_date, false) as is_expired,
        -- The last count is today's stock, which lacks the lots that have expired since.
        is_expired or lines.expiry_date <= sources.as_of
        and (lines.is_undated or lines.stock_date = sources.last_dated_count) as is_expired_today,
        coalesce(unsold_places.is_on_its_way, false) as is_on_its_way
    from ({{ without_replaced_days('stg_inventory_lines', 'stock_date') }}) as lines
    {{ join_sizes('lines') }}
    left join sources on lines.source_id = sources.source_id
    left join unsold_places on lines.store = unsold_places.store
    where
        coalesce(nullif(lines.skipped, 'blank'), lines.fault, lines.file_fault) is null
        and lines.skc is not null
        and unsold_places.is_unsellable is not true
)

select
    source_id,
    stock_date,
    stock_time,
    count_date,
    if(is_undated, least(stock_date, count_date + 1), stock_date) as taken_on,
    grain,
    store,
    is_on_its_way,
    skc,
    sku,
    -- What was promised from an expired lot must come from another.
    if(is_expired_today, 0 * on_hand - committed, on_hand) as on_hand,
    committed,
    in_stock and not is_expired as in_stock,
    on_order,
    if(is_on_its_way, on_hand, in_transit) as in_transit
from dated
