-- A row for each cutoff, SKC of a family and day to come from its launch: its share of the
-- family's demand. A replaced one's halves twice a week, which is about as long as its last stock
-- would last. One that is still selling fades more slowly, from its share of the last week.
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
    cross join {{ ref('int_settings') }} as settings
    left join {{ ref('fct_sales') }} as sales
        on
            members.skc = sales.skc
            and {{ period_end('sales.sale_date', 'settings.sales_grain') }}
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
)

-- The rest goes to those that are current, by their sales.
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
