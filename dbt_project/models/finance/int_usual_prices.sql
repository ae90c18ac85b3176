-- A row for each origin and SKC: what a unit usually fetches outside promotions, and what returns
-- take back. A month's sales count half as much as the next month's. What has not sold is like its
-- subcategory: at the same share of its tag price, or else at the same price.
with origins as (
    select * from {{ ref('int_cutoffs') }}
    where purpose != 'hindsight'
),

weighed as (
    select
        origins.origin,
        paid.*,
        coalesce(paid.reversed_on <= origins.origin, false) as is_reversed,
        origins.seen_through - paid.sale_end as age,
        pow(0.5, least(age, 365) / 30) * if(paid.is_promoted, 0.01, 1) * if(is_reversed, 0, 1)
            as weight
    from {{ ref('int_paid_prices') }} as paid
    inner join origins on paid.sale_end between origins.seen_through - 729 and origins.seen_through
),

sold as (
    select
        origin,
        skc,
        sum(cast(unpromoted_revenue * weight as decimal(38, 12))) as paid,
        sum(cast(units * weight as decimal(38, 12))) as units,
        sum(cast(unpromoted_revenue * weight as decimal(38, 12))) filter (where is_listed)
        / nullif(sum(cast(listed_revenue * weight as decimal(38, 12))), 0) as share_of_listed,
        sum(gross_revenue) filter (where age < 365 and not is_reversed) as gross,
        sum(net_revenue) filter (where age < 365) as net,
        sum(units) filter (where age < 365 and not is_reversed) as year_units,
        sum(returned_units - if(is_reversed, units, 0)) filter (where age < 365) as returned
    from weighed
    group by origin, skc
),

skcs as (
    select
        origin,
        skc,
        skcs.subcategory,
        skcs.tag_price,
        sold.* exclude (origin, skc),
        if(sold.units > 0, {{ exact('sold.units * skcs.tag_price') }}, null) as at_tag
    from {{ ref('int_skcs') }} as skcs semi join origins using (origin)
    left join sold using (origin, skc)
    where skcs.is_goods
),

pooled as (
    select
        *,
        {%- for peers in ['subcategory', 'business'] %}
            sum(paid) filter (where at_tag > 0) over {{ peers }}
            / nullif(sum(at_tag) over {{ peers }}, 0) as {{ peers }}_share_of_tag,
            sum(paid) over {{ peers }} / nullif(sum(units) over {{ peers }}, 0)
                as {{ peers }}_price,
        {%- endfor %}
        coalesce(sum(net) over subcategory / nullif(sum(gross) over subcategory, 0), 1)
            as usually_kept,
        coalesce(sum(returned) over subcategory / nullif(sum(year_units) over subcategory, 0), 0)
            as usually_returned,
        coalesce(year_units / (year_units + 50), 0) as trust
    from skcs
    window subcategory as (partition by origin, subcategory), business as (partition by origin)
)

select
    origin,
    skc,
    round(coalesce(
        paid / nullif(units, 0),
        tag_price * coalesce(subcategory_share_of_tag, business_share_of_tag),
        subcategory_price,
        business_price
    ), 6) as price,
    round(coalesce(share_of_listed, 1), 6) as share_of_listed,
    round(least(greatest(
        coalesce(trust * net / nullif(gross, 0), 0) + (1 - trust) * usually_kept, 0
    ), 1), 6) as kept_share,
    round(least(greatest(
        coalesce(trust * returned / nullif(year_units, 0), 0) + (1 - trust) * usually_returned, 0
    ), 1), 6) as returned_share
from pooled
