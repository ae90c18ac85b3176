-- A row for each set of predictions ever published and each quote that was open then. This query
-- gives the rows of this build; the YAML beside it has dbt add them to those of earlier builds.
with quotes as (
    select * from {{ ref('fct_quotes') }}
),

prices as (
    select * from {{ ref('fct_quote_prices') }}
),

quote_keys as (
    select * from {{ ref('int_quotes') }}
),

predictions as (
    select
        quotes.quote_id,
        quote_keys.quote_key,
        quotes.quoted_price,
        quotes.win_probability,
        prices.recommended_price::decimal(28, 6) as recommended_price
    from quotes
    inner join quote_keys on quotes.quote_id = quote_keys.quote_id
    left join prices on quotes.quote_id = prices.quote_id
    where quotes.status = 'open'
)

select * from ({{ stamped('predictions', ref('raw_settings')) }})
order by quote_id
