-- A forward test, and whether its win rate leaps between no discount and any discount at all.
-- A real response to price is gradual. So the trend in log-odds from the larger half of the
-- discounts to the smaller is carried on to zero, and compared with what happens at zero.
with evidence as (
    select
        position,
        won,
        unnest(evidence_for) as test
    from {{ ref('int_quote_folds') }}
),

quotes as (
    select * from {{ ref('int_quotes') }}
),

priced as (
    select
        evidence.test,
        evidence.won,
        quotes.discount,
        -- Less than this, either way, is rounding.
        quotes.discount > 0.001 as is_discounted,
        quantile_disc(quotes.discount, 0.5) filter (where is_discounted)
            over (partition by evidence.test) as middle_discount
    from evidence
    inner join quotes on evidence.position = quotes.position
    where quotes.discount >= -0.001
),

bands as (
    select
        test,
        case
            when not is_discounted then 'none'
            when discount <= middle_discount then 'small'
            else 'large'
        end as band,
        avg(discount::decimal(9, 6)) as mean_discount,
        count(*) filter (where won) + 0.5 as wins,
        count(*) filter (where not won) + 0.5 as losses,
        ln(wins / losses) as log_odds,
        1 / wins + 1 / losses as variance
    from priced
    group by test, band
),

leaps as (
    select
        undiscounted.test,
        coalesce(small.mean_discount / (large.mean_discount - small.mean_discount), 0) as reach,
        (1 + reach) * small.log_odds - reach * coalesce(large.log_odds, 0)
        - undiscounted.log_odds as log_odds_ratio,
        sqrt(
            pow(1 + reach, 2) * small.variance + pow(reach, 2) * coalesce(large.variance, 0)
            + undiscounted.variance
        ) as standard_error
    from bands as undiscounted
    inner join bands as small on undiscounted.test = small.test and small.band = 'small'
    left join bands as large on undiscounted.test = large.test and large.band = 'large'
    where undiscounted.band = 'none'
),

win_rates as (
    select
        test,
        count(*) as quotes,
        avg(won::int) filter (where not is_discounted) as undiscounted_win_rate,
        avg(won::int) filter (where is_discounted) as discounted_win_rate
    from priced
    group by test
)

select
    tests.test,
    win_rates.quotes,
    win_rates.undiscounted_win_rate,
    win_rates.discounted_win_rate,
    coalesce(
        leaps.log_odds_ratio > greatest(ln(2.5), 2.5 * leaps.standard_error)
        and win_rates.discounted_win_rate > win_rates.undiscounted_win_rate,
        false
    ) as has_jump
from (values ('live'), ('latest')) as tests (test)
left join win_rates on tests.test = win_rates.test
left join leaps on tests.test = leaps.test
