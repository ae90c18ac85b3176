-- A row for each cutoff, day to come and SKC that is in a family or has an end_date: the share of
-- its fitted forecast that it keeps. The SKCs of a family are each fitted to the demand of them
-- all.
with members as (
    select * from {{ ref('int_families') }} inner join {{ ref('int_cutoffs') }} using (origin)
    where purpose != 'hindsight'
),

lately as (
    select
        members.origin,
        members.family,
        members.skc,
        sum({{ exact('coalesce(sales.units, 0)') }}) as units
    from members
    cross join {{ ref('int_coverage') }} as coverage
    left join {{ ref('fct_sales') }} as sales
        on
            members.skc = sales.skc
            and {{ period_end('sales.sale_date', 'coverage.sales_grain') }}
            between members.seen_through - 6 and members.seen_through
    group by members.origin, members.family, members.skc
),

days as (
    select
        members.*,
        lately.units,
        lately.units / nullif(sum(lately.units) over (partition by origin, family), 0)
            as last_share,
        {{ each_period('greatest(start_date, seen_through + 1)', 'reach_day + 62', "'day'") }}
            as day
    from members inner join lately using (origin, family, skc)
),

-- A replaced SKC's share halves twice a week, which is about as long as its last stock would last.
-- One that was replaced earlier and still sells fades more slowly, from its share of the last week.
fading as (
    select
        *,
        greatest(replaced_on - 1, seen_through) as fades_from,
        greatest(seen_through - replaced_on, 3.5) as half_life,
        case
            when day < replaced_on or replaced_on is null then null
            when replaced_on > seen_through then pow(0.5, (day - fades_from) / half_life)
            else coalesce(last_share, 0) * pow(0.5, (day - fades_from) / half_life)
        end as faded
    from days
),

-- The rest goes to the family's current SKCs, by their sales.
handovers as (
    select
        origin,
        skc,
        day,
        coalesce(
            faded,
            greatest(1 - coalesce(sum({{ exact('faded') }}) over one_day, 0), 0)
            * (units + 1) / sum(units + 1) filter (where faded is null) over one_day
        ) as share
    from fading
    window one_day as (partition by origin, family, day)
),

-- A sale after its end_date overrules that date.
sold_on as (
    select
        skc,
        min(sales.sale_date) as sale_date
    from {{ ref('fct_sales') }} as sales
    inner join {{ ref('stg_products') }} as products using (skc)
    where sales.units > 0 and sales.sale_date > products.end_date
    group by skc
),

forecast as (
    select
        origin,
        skc,
        min(start_date) as start_date
    from {{ ref('int_store_skcs') }}
    group by origin, skc
),

ending as (
    select
        origin,
        skc,
        products.end_date,
        {{ each_period('greatest(seen_through + 1, start_date)', 'reach_day + 62', "'day'") }}
            as day
    from forecast
    inner join {{ ref('int_cutoffs') }} as cutoffs using (origin)
    inner join {{ ref('stg_products') }} as products using (skc)
    left join sold_on using (skc)
    where
        cutoffs.purpose != 'hindsight'
        and products.end_date <= cutoffs.reach_day
        and coalesce(sold_on.sale_date > cutoffs.seen_through, true)
)

select
    origin,
    skc,
    day,
    handovers.share is not null as is_in_family,
    coalesce(handovers.share, 1) as unended_share,
    if(day > ending.end_date, 0, unended_share) as share
from handovers full outer join ending using (origin, skc, day)
