-- A quote, with its cross-validation fold and its side of the test on the latest quotes.
with quotes as (
    select * from {{ ref('int_quotes') }}
),

requests as (
    select
        request_key,
        count(*) as lines,
        count(*) filter (where won) as wins,
        min(position) as first_position,
        max(quote_date) as request_date
    from quotes
    where won is not null
    group by request_key
),

-- Dealing out whole requests like cards, sorted by outcome and size, stratifies the folds.
dealt as (
    select
        request_key,
        request_date,
        (row_number() over (order by wins / lines, lines, first_position) - 1) % 10 as fold
    from requests
),

cutoff as (
    select quantile_disc(request_date, 0.8) as last_earlier_date from requests
)

select
    quotes.position,
    quotes.won,
    dealt.fold,
    coalesce(dealt.request_date <= cutoff.last_earlier_date, false) as is_earlier,
    coalesce(dealt.request_date > cutoff.last_earlier_date, false) as is_latest
from quotes
cross join cutoff
left join dealt on quotes.request_key = dealt.request_key and quotes.won is not null
