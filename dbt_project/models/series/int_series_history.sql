-- A row for each series, period and day on which part of its figures became known. Rows are summed,
-- and no row means zero. An origin sees the rows known by then.
with demand as (
    select * from {{ ref('int_demand') }}
),

pairs as (
    select * from {{ ref('int_store_skcs') }}
    where is_goods
),

periods as (
    select * from {{ ref('int_periods') }}
),

-- An SKC's share of time out of stock is its average over the stores that carried it by then.
carrying_stores as (
    select
        skc,
        known_on,
        max(stores) as stores
    from (
        select
            skc,
            known_on,
            count(*) over (partition by skc order by known_on) as stores
        from pairs
    ) as running
    group by skc, known_on
),

store_rows as (
    select
        demand.* exclude (known_on),
        pairs.subcategory,
        -- Stock-outs at a store that has yet to sell the SKC come to light with its first sale.
        greatest(demand.known_on, pairs.known_on) as known_on,
        demand.stockout_days / periods.days as stockout_share
    from demand
    inner join pairs on demand.store = pairs.store and demand.skc = pairs.skc
    inner join periods
        on demand.grain = periods.grain and demand.period_start = periods.period_start
),

store_skc_weeks as (
    select
        'store_skc_weekly' as level,
        store || '|' || skc as series,
        *
    from store_rows
    where grain = 'week' and (select settings.has_stores from {{ ref('int_settings') }} as settings)
),

skc_weeks as (
    select
        'skc_weekly' as level,
        store_rows.skc as series,
        store_rows.* replace (store_rows.stockout_share / carrying_stores.stores as stockout_share)
    from store_rows
    asof inner join carrying_stores
        on store_rows.skc = carrying_stores.skc and store_rows.known_on >= carrying_stores.known_on
    where store_rows.grain = 'week'
),

subcategory_periods as (
    select
        'subcategory_' || grain || 'ly' as level,
        subcategory as series,
        * replace (0 as stockout_share)
    from store_rows
),

every_level as (
    select * from store_skc_weeks
    union all by name
    select * from skc_weeks
    union all by name
    select * from subcategory_periods
)

select
    level,
    series,
    period_start,
    known_on,
    cast(sum(demand_units) as double) as demand_units,
    cast(sum(lost_units) as double) as lost_units,
    cast(sum(units) as double) as units,
    cast(sum(orders) as double) as orders,
    cast(sum(squared_units) as double) as squared_units,
    cast(sum(unit_days) as double) as unit_days,
    cast(sum(gross_revenue) as double) as revenue,
    cast(sum({{ exact('stockout_share') }}) as double) as stockout_share
from every_level
group by level, series, period_start, known_on
