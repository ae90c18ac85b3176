-- A row for each as_of and subcategory that was forecast on it, with its name today. Its `heirs`
-- are today's subcategories that carry it on.
with today as (
    select * from {{ ref('dim_skc') }}
    where is_goods
),

flows as (
    select
        kept.as_of,
        kept.subcategory as kept_subcategory,
        today.subcategory,
        sum(kept.units) as flow,
        2 * flow > sum(flow) over (partition by kept.as_of, kept.subcategory) as is_most
    from {{ ref('int_kept_names') }} as kept inner join today on kept.name = today.skc
    where kept.subcategory is not null
    group by kept.as_of, kept.subcategory, today.subcategory
),

-- A subcategory that no product has today is renamed to the one that took most of its forecast
-- units. That is judged over every as_of, so that an adjustment keeps one id.
renames as (
    select
        kept_subcategory,
        subcategory as successor
    from flows anti join today on flows.kept_subcategory = today.subcategory
    group by kept_subcategory, subcategory
    qualify row_number() over (partition by kept_subcategory order by -sum(flow), successor) = 1
)

select
    flows.as_of,
    kept_subcategory,
    coalesce(renames.successor, kept_subcategory) as name,
    sum(flows.flow) as units,
    -- A subcategory that took most of its units is an heir even if some products keep the old name.
    list(flows.subcategory) filter (where flows.is_most or renames.successor is not null) as heirs
from flows left join renames using (kept_subcategory)
group by flows.as_of, kept_subcategory, renames.successor
