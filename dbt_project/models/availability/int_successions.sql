-- A row for each SKC and each earlier one that it replaces, directly or through others.
with recursive links as (
    select
        skc,
        replaces
    from {{ ref('stg_products') }}
    where replaces is not null
),

lines (skc, ancestor, steps) as (
    select
        skc,
        replaces,
        1
    from links
    union all
    select
        lines.skc,
        links.replaces,
        lines.steps + 1
    from lines inner join links on lines.ancestor = links.skc
    where lines.skc != lines.ancestor and lines.steps < 100
)

select * from lines
where
    skc != ancestor
    or error(format('SKC {} ends up replacing itself. Correct the product file.', skc))
