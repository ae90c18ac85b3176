-- One row: whether the win rate leaps between no discount and any discount at all.
-- A real response to price is gradual. So the trend in log-odds from the larger half of the
-- discounts to the smaller is carried on to zero, and compared with what happens at zero.
with priced as (
    select
        won,
        discount,
        -- Less than this, either way, is rounding.
        discount > 0.001 as is_discounted
    from {{ ref('int_quotes') }}
    where won is not null and discount >= -0.001
),

middle as (
    select quantile_disc(discount, 0.5) as discount from priced
    where is_discounted
),

bands as (
    select
        case
            when not priced.is_discounted then 'none'
            when priced.discount <= middle.discount then 'small'
            else 'large'
        end as band,
        avg(priced.discount::decimal(9, 6)) as mean_discount,
        count(*) filter (where priced.won) + 0.5 as wins,
        count(*) filter (where not priced.won) + 0.5 as losses,
        ln(wins / losses) as log_odds,
        1 / wins + 1 / losses as variance
    from priced
    cross join middle
    group by band
),

leap as (
    select
        coalesce(small.mean_discount / (large.mean_discount - small.mean_discount), 0) as reach,
        (1 + reach) * small.log_odds - reach * coalesce(large.log_odds, 0)
        - undiscounted.log_odds as log_odds_ratio,
        sqrt(
            pow(1 + reach, 2) * small.variance + pow(reach, 2) * coalesce(large.variance, 0)
            + undiscounted.variance
        ) as standard_error
    from bands as undiscounted
    inner join bands as small on small.band = 'small'
    left join bands as large on large.band = 'large'
    where undiscounted.band = 'none'
),

win_rates as (
    select
        count(*) as quotes,
        avg(won::int) filter (where not is_discounted) as undiscounted_win_rate,
        avg(won::int) filter (where is_discounted) as discounted_win_rate
    from priced
)

select
    win_rates.quotes,
    win_rates.undiscounted_win_rate,
    win_rates.discounted_win_rate,
    coalesce(
        leap.log_odds_ratio > greatest(ln(2.5), 2.5 * leap.standard_error)
        and win_rates.discounted_win_rate > win_rates.undiscounted_win_rate,
        false
    ) as has_jump
from win_rates
left join leap on true
