-- A row for each cutoff and SKC that replaces, or is replaced by, another that is forecast there.
-- They are fitted as one family, under the name of its oldest.
with skcs as (
    select
        origin,
        skc,
        min(start_date) as start_date
    from {{ ref('int_store_skcs') }}
    group by origin, skc
),

links as (
    select
        successors.*,
        successions.ancestor,
        successions.steps
    from {{ ref('int_successions') }} as successions
    inner join skcs as successors using (skc)
    inner join skcs as ancestors
        on successors.origin = ancestors.origin and successions.ancestor = ancestors.skc
),

roots as (
    select
        origin,
        skc,
        arg_max(ancestor, steps) as family
    from links
    group by origin, skc
),

replaced as (
    select
        origin,
        ancestor as skc,
        min(start_date) as replaced_on
    from links
    group by origin, ancestor
)

select
    origin,
    skc,
    coalesce(roots.family, skc) as family,
    skcs.start_date,
    replaced.replaced_on
from roots full outer join replaced using (origin, skc) inner join skcs using (origin, skc)
