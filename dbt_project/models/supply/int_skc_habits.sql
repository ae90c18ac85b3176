-- A row for each SKC: whether it sells by the piece, and the share that comes back fit for sale.
-- That share is shrunk towards its subcategory's.
with sales as (
    select
        sales.skc,
        sales.sale_date > settings.seen_through - 182 as is_recent,
        -- An order that is cancelled, or was keyed twice, never left.
        if(sales.reversed_on <= settings.as_of, 0, sales.units) as units,
        sales.returned_units - if(sales.reversed_on <= settings.as_of, sales.units, 0) as returned
    from {{ ref('stg_sales') }} as sales
    inner join {{ ref('int_coverage') }} as settings on sales.sale_date <= settings.seen_through
),

sold as (
    select
        skc,
        count_if(units > 0 and is_recent) as recent_lines,
        sum(units) filter (where is_recent) as units,
        greatest(sum(returned) filter (where is_recent), 0) as returned
    from sales
    group by skc
),

skcs as (
    select
        skc,
        sold.* exclude (skc),
        -- The subcategory's rate counts for 20 units, or 20 sales of less than one.
        20 * least(nullif(sold.units, 0) / sold.recent_lines, 1) as prior_units,
        coalesce(sum(sold.returned) over peers / nullif(sum(sold.units) over peers, 0), 0)
            as usual_rate
    from {{ ref('dim_skc') }} as skcs left join sold using (skc)
    window peers as (partition by skcs.subcategory)
)

select
    skcs.skc,
    coalesce(pieces.is_by_the_piece, true) as is_by_the_piece,
    round(settings.resaleable_share * least(
        (coalesce(skcs.returned, 0) + prior_units * usual_rate)
        / (coalesce(skcs.units, 0) + prior_units), 0.9
    ), 6) as return_rate
from skcs
left join {{ ref('int_skc_pieces') }} as pieces
    on skcs.skc = pieces.skc and pieces.origin = (select as_of from {{ ref('int_coverage') }})
cross join {{ ref('raw_settings') }} as settings
