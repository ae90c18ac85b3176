-- What to add to fct_subcategory_monthly to see it as an origin did. An SKC that has changed
-- subcategory since then leaves today's, and goes back to the one that it had.
with relabelled as (
    select
        earlier.origin,
        skc,
        unnest([earlier.subcategory, today.subcategory]) as subcategory,
        unnest([1, -1]) as sign
    from {{ ref('int_skcs') }} as earlier
    inner join {{ ref('dim_skc') }} as today using (skc)
    where earlier.subcategory != today.subcategory
)

select
    relabelled.origin,
    relabelled.subcategory,
    months.period_start as month_start,
    months.is_complete,
    cast(sum(relabelled.sign * months.units) as double) as units
from relabelled
inner join {{ ref('int_skc_periods') }} as months using (skc)
where months.grain = 'month'
group by all
