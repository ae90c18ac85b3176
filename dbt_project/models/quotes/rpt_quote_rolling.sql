-- A forward test of dated quotes, with what its rolling origins chose for `published`.
select distinct
    split as test,
    model,
    origins,
    half_life,
    slope,
    recent_win_rate,
    shrinkage
from {{ ref('fit_quote_rolling') }}
