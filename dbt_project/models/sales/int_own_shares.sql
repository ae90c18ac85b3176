-- A row for each cutoff, day to come and SKC that is handing over or ending: the share of its
-- fitted forecast that it keeps. A sale after its end_date overrules that date.
with sold_on as (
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
from {{ ref('int_handovers') }} as handovers full outer join ending using (origin, skc, day)
