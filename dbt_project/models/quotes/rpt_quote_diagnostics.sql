-- Something to know before trusting the quote predictions or prices. No rows, no concerns.
with jump as (
    select * from {{ ref('int_quote_jump') }}
    where test = 'live'
),

late_columns as (
    select * from {{ ref('int_quote_left_out') }}
    where test = 'live' and reason = 'filled_after_closing'
),

quotes as (
    select * from {{ ref('fct_quotes') }}
),

prices as (
    select * from {{ ref('fct_quote_prices') }}
),

messages (diagnostic, message) as (
    values
        ('no_closed_quotes', 'With no closed quotes to learn from, the probability is one half.'),
        (
            'one_class',
            'Past quotes were all won or all lost, so the probability is their win rate.'
        ),
        ('few_quotes', 'Too few quotes to fit a model, so the probability is their win rate.'),
        ('no_features', 'No feature varies between quotes, so the probability is their win rate.'),
        (
            'unseen_account',
            'The model had not seen these accounts, and took them to be small ones.'
        ),
        ('few_prices', 'Too few closed quotes have a discount to learn from, so prices are kept.'),
        ('no_price_response', 'Discounts did not clearly win more quotes, so prices are kept.'),
        ('floor_above_range', 'The floor is above every price seen, so none is recommended.'),
        ('no_price', 'These open quotes have no list price, so no price is recommended.')
),

-- Closed quotes of an account that asked only once are always unseen, and need no action.
fallbacks as (
    select fallback as diagnostic from quotes
    where fallback != 'unseen_account' or status = 'open'
    union all
    select coalesce(prices.basis, 'no_price') as diagnostic
    from quotes
    left join prices on quotes.quote_id = prices.quote_id
    where quotes.status = 'open'
)

select
    'discount_jump' as diagnostic,
    null as feature,
    quotes,
    format(
        'The win rate jumps from {:.0f}% without a discount to {:.0f}% with one, more than the '
        || 'size of the discounts explains. Discounts are probably recorded on winning, which '
        || 'flatters the out-of-fold scores. Open quotes are scored without their discounts, and '
        || 'no price change is recommended.',
        100 * undiscounted_win_rate, 100 * discounted_win_rate
    ) as message
from jump
where has_jump
union all
select
    reason as diagnostic,
    feature,
    quotes,
    coalesce(
        format(
            '{:.0f}% of quotes are won where {} is filled, and {:.0f}% where it is blank. ',
            100 * filled_win_rate, feature, 100 * blank_win_rate
        ),
        format('{} is filled on closed quotes and blank on open ones. ', feature)
    )
    || 'It seems to be filled in after closing, so the models leave it out. If it is known when '
    || 'the quote is made, list it under quote_keep_columns.' as message
from late_columns
union all
select
    messages.diagnostic,
    null as feature,
    count(*) as quotes,
    messages.message
from fallbacks
inner join messages on fallbacks.diagnostic = messages.diagnostic
group by messages.diagnostic, messages.message
