-- A row for each as_of, SKC and subcategory other than today's in which that forecast counted it.
-- A new SKC was covered by the subcategory's allowance for launches. A divided one joins codes that
-- were in several subcategories, whose sales can no longer be told apart.
with skcs as (
    select * from {{ ref('int_skcs') }} inner join {{ ref('int_cutoffs') }} using (origin)
    where purpose = 'hindsight' and is_goods
),

subcategories as (
    select * from {{ ref('int_kept_subcategories') }}
),

kept as (
    select
        as_of,
        name as skc,
        subcategory as kept_subcategory,
        {{ is_whole('sum(share)') }} is false as is_divided
    from {{ ref('int_kept_names') }}
    where subcategory is not null
    group by as_of, name, subcategory
    having not {{ is_whole('1 - sum(share)') }}
),

-- A new SKC counts where it was first forecast, so that moving it later changes nothing.
launches as (
    select
        skc,
        coalesce(nullif(kept_subcategory, 'unknown'), skcs.subcategory) as label,
        if(label = kept_subcategory, subcategories.name, label) as heir
    from skcs
    left join kept using (skc)
    left join subcategories using (as_of, kept_subcategory)
    qualify
        row_number() over (partition by skc order by kept_subcategory = 'unknown', as_of, label) = 1
),

-- For each of today's subcategories, the largest kept one that it is an heir of.
predecessors as (
    select
        as_of,
        heir,
        arg_max(kept_subcategory, (units, kept_subcategory)) as predecessor
    from subcategories cross join unnest(heirs) as heirs (heir)
    group by as_of, heir
),

days as (
    select
        as_of,
        list(kept_subcategory) as labels
    from subcategories
    group by as_of
),

members as (
    select * from kept
    union all by name
    select
        as_of,
        launches.skc,
        if(list_has_any(days.labels, [label, heir]), label, coalesce(predecessor, label))
            as kept_subcategory,
        true as is_new
    from launches
    cross join days
    anti join kept using (as_of, skc)
    left join predecessors using (as_of, heir)
)

select
    members.*,
    skcs.subcategory
from members inner join skcs using (skc)
where members.kept_subcategory != skcs.subcategory
