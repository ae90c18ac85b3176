-- A quote, with its cross-validation fold, its place in time and its side of the latest test.
with quotes as (
    select
        *,
        coalesce(quote_date, close_date) as first_seen
    from {{ ref('int_quotes') }}
),

requests as (
    select
        request_key,
        count(*) as lines,
        count(*) filter (where won) as wins,
        min(position) as first_position,
        max(first_seen) as request_date
    from quotes
    where won is not null
    group by request_key
),

-- Requests, sorted by win rate and size, go to the ten folds in turn. That stratifies the folds.
dealt as (
    select
        request_key,
        request_date,
        (row_number() over (order by wins / lines, lines, first_position) - 1) % 10 as fold
    from requests
),

cutoff as (
    select quantile_disc(request_date, 0.8) as last_earlier_date from requests
),

last_day as (
    select coalesce(max(settings.as_of), max(quotes.quote_date)) as today
    from quotes
    cross join {{ ref('raw_settings') }} as settings
),

-- Without a closing date, an outcome is taken to have been known at once. An open quote is known
-- to be open today.
dated as (
    select
        quotes.position,
        quotes.request_key,
        quotes.won,
        dealt.fold,
        coalesce(dealt.request_date, quotes.first_seen) as asked_on,
        if(quotes.won is null, last_day.today, greatest(dealt.request_date, quotes.close_date))
            as known_on,
        coalesce(quotes.won is not null and known_on <= cutoff.last_earlier_date, false)
            as is_earlier,
        coalesce(asked_on > cutoff.last_earlier_date, false) as is_latest
    from quotes
    cross join cutoff
    cross join last_day
    left join dealt on quotes.request_key = dealt.request_key and quotes.won is not null
),

-- Quotes closed by the cutoff get folds of their own, so no later outcome decides which train.
dealt_earlier as (
    select
        request_key,
        (row_number() over (order by avg(won::int), count(*), min(position)) - 1) % 10 as fold
    from dated
    where is_earlier
    group by request_key
)

select
    dated.position,
    dated.won,
    dated.fold,
    dealt_earlier.fold as earlier_fold,
    -- The forward tests that may learn from it. `live` scores the open quotes.
    if(dated.won is null, [], if(dated.is_earlier, ['live', 'latest'], ['live'])) as evidence_for,
    dated.is_latest,
    dated.asked_on - date '1970-01-01' as asked_day,
    dated.known_on - date '1970-01-01' as known_day
from dated
left join dealt_earlier on dated.request_key = dealt_earlier.request_key and dated.is_earlier
