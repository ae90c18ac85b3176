-- A row for each set of orders ever recommended and each purchase or transfer in it. This query
-- gives the rows of this build; the YAML beside it has dbt add them to those of earlier builds.
with purchases as (
    select
        'purchase' as kind,
        store,
        skc,
        sku,
        supplier,
        order_units as units,
        order_cost as cost,
        arrival_date
    from {{ ref('fct_replenishment') }}
    where order_units > 0
),

transfers as (
    select
        kind,
        from_store,
        to_store as store,
        skc,
        sku,
        units,
        arrival_date
    from {{ ref('fct_transfers') }}
),

recommended as (
    select
        build.as_of,
        build.is_backtest,
        lines.*
    from (
        select * from purchases
        union all by name
        select * from transfers
    ) as lines
    cross join {{ ref('rpt_build_info') }} as build
)

select * from ({{ stamped('recommended', ref('raw_settings')) }})
order by kind, store, sku, from_store
