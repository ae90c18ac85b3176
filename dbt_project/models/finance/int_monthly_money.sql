-- A row for each subcategory, month and side of as_of: what its goods sold for, and what they cost.
with months as (
    select
        slices.skc,
        slices.month_start,
        slices.known_on <= settings.seen_through as is_seen,
        sum(slices.units) as units,
        sum(slices.returned_units) as returned_units,
        sum(slices.reversed_units) as reversed_units,
        sum(slices.revenue) as revenue
    from {{ ref('int_skc_slices') }} as slices cross join {{ ref('int_coverage') }} as settings
    group by all
),

-- What comes back unfit for sale was still paid for.
costed as (
    select
        months.*,
        skcs.subcategory,
        skcs.unit_cost * (
            months.units - months.reversed_units
            - settings.resaleable_share * (months.returned_units - months.reversed_units)
        ) as cost
    from months
    inner join {{ ref('dim_skc') }} as skcs using (skc)
    cross join {{ ref('raw_settings') }} as settings
    where skcs.is_goods
)

select
    subcategory,
    month_start,
    is_seen,
    sum(units) as units,
    sum(revenue) as revenue,
    sum(revenue) filter (where cost is not null) as costed_revenue,
    sum({{ exact('cost') }}) filter (where revenue is not null) as cost
from costed
group by subcategory, month_start, is_seen
