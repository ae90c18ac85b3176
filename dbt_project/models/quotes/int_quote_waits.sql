-- An open quote, with what its wait so far says of its odds. Where wins close sooner than losses,
-- one that is still open is likelier to be lost than it was on the day that it was asked.
with quotes as (
    select * from {{ ref('int_quotes') }}
),

settings as (
    select * from {{ ref('raw_settings') }}
),

last_day as (
    select coalesce(max(settings.as_of), max(quotes.quote_date)) as today
    from quotes
    cross join settings
),

closings as (
    select
        greatest(close_date - quote_date, 0) as days,
        count(*) filter (where won) as wins,
        count(*) filter (where not won) as losses
    from quotes
    where close_date is not null and quote_date is not null
    group by days
),

outlasting as (
    select
        days,
        sum(wins) over () + 1 as all_wins,
        sum(losses) over () + 1 as all_losses,
        sum(wins) over (order by days desc) - wins as later_wins,
        sum(losses) over (order by days desc) - losses as later_losses
    from closings
),

-- The ratio is shrunk towards 1 by ten quotes. A wait that under 30 closed quotes outlasted takes
-- the ratio of the longest wait that 30 did.
ratios as (
    select
        days,
        10 / (all_wins + all_losses) as padding,
        (later_wins / all_wins + padding) / (later_losses / all_losses + padding) as odds_ratio
    from outlasting
    where later_wins + later_losses >= 30
),

waits as (
    select
        quotes.position,
        last_day.today - quotes.quote_date as days
    from quotes
    cross join last_day
    where quotes.won is null and quotes.quote_date is not null
)

select
    waits.position,
    ratios.odds_ratio
from waits
asof inner join ratios on waits.days >= ratios.days
