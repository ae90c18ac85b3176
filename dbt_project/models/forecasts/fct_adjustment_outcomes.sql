-- A row for each adjustment and period that is over, beside the sales of what it covered.
with held as (
    select held.*
    from {{ ref('int_held_adjustments') }} as held
    inner join {{ ref('int_coverage') }} as coverage
        on held.last_day <= coverage.last_day and held.first_day >= coverage.first_day
    -- The sales of names that are now one can't judge an adjustment for only some of them.
    where {{ is_whole('held.share') }}
),

days as (select distinct as_of from held),

hindsight as (
    select * from {{ ref('int_cutoffs') }}
    where purpose = 'hindsight'
),

pairs as (
    select * from {{ ref('int_store_skcs') }} semi join hindsight using (origin)
),

skcs as (
    select
        as_of,
        skc,
        coalesce(moved.kept_subcategory, today.subcategory) as subcategory
    from {{ ref('int_skcs') }} as today
    semi join pairs using (origin, skc)
    cross join days
    left join {{ ref('int_moved_skcs') }} as moved using (as_of, skc)
),

-- A store or code that today's data does not know has no members, and so is not scored.
members as (
    select distinct
        held.*,
        skcs.skc as member
    from held
    cross join unnest(held.scopes) as scopes (scope)
    inner join (select *, {{ each_scope('skcs') }} as scope from skcs) as skcs using (as_of, scope)
    where held.store is null or held.store in (select pairs.store from pairs)
),

sold as (
    select
        members.adjustment_id,
        members.first_day,
        sum(sales.units) filter (where sales.reversed_on is null) as units
    from members
    left join {{ ref('stg_sales') }} as sales
        on
            members.member = sales.skc
            and sales.sale_date between members.first_day and members.last_day
            and coalesce(members.store = sales.store, true)
            and (members.sku is null or members.sku = sales.sku)
    group by members.adjustment_id, members.first_day
),

intervals as (
    select * from {{ ref('int_availability') }} semi join hindsight using (origin)
    where is_stockout or is_unrecorded
),

-- Sales that a stock-out or a missing export hid would count against any adjustment upwards.
hidden as (
    select
        members.adjustment_id,
        members.first_day,
        bool_or(intervals.is_unrecorded) as is_missing,
        sum(cast(
            intervals.lost_a_week / 7 * (
                least(intervals.last_day, members.last_day) + 1
                - greatest(intervals.first_day, members.first_day)
            ) as decimal(18, 6)
        )) as units
    from members
    inner join intervals
        on
            coalesce(members.member = intervals.skc, true)
            and coalesce(members.store = intervals.store, true)
            and members.first_day <= intervals.last_day
            and members.last_day >= intervals.first_day
    group by members.adjustment_id, members.first_day
)

select
    held.* exclude (scopes, share),
    cast(coalesce(sold.units, 0) as double) as actual_units
from held
inner join sold using (adjustment_id, first_day)
left join hidden using (adjustment_id, first_day)
where hidden.is_missing is not true and coalesce(hidden.units <= 0.2 * held.model_units, true)
order by adjustment_id, first_day
