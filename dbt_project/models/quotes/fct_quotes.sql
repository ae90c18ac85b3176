-- A quote, cleaned, with its segment, its published chance and, if open, its rank to follow up.
with quotes as (
    select * from {{ ref('int_quotes') }}
),

published as (
    select * from {{ ref('int_quote_scores') }}
    where model = 'published' and test != 'latest'
),

mixture as (
    select * from {{ ref('fct_quote_gmm') }}
),

segments as (
    select * from {{ ref('rpt_quote_segments') }}
),

valued as (
    select
        quotes.*,
        segments.segment,
        published.win_probability::double as win_probability,
        published.fallback,
        (
            published.win_probability * coalesce(quotes.quoted_price, quotes.list_price)
            * coalesce(quotes.quoted_units, 1)
        )::decimal(38, 6) as expected_revenue
    from quotes
    inner join published on quotes.position = published.position
    left join mixture on quotes.quote_id = mixture.quote_id
    left join segments on mixture.component = segments.component
)

select
    quote_id,
    case when won then 'won' when not won then 'lost' else 'open' end as status,
    quote_date,
    account,
    sku,
    category,
    list_price::decimal(28, 6) as list_price,
    quoted_price::decimal(28, 6) as quoted_price,
    quoted_units,
    unit_cost::decimal(28, 6) as unit_cost,
    discount,
    segment,
    win_probability,
    expected_revenue,
    if(won is null, row_number() over (
        partition by won
        order by expected_revenue desc nulls last, win_probability desc, quote_id asc
    ), null) as chase_rank,
    fallback,
    nullif(array_to_string(cleaning_rules, ', '), '') as cleaning,
    close_date
from valued
