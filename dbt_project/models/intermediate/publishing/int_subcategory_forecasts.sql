-- A row for each origin, subcategory and week: the sum of its SKCs, plus a remainder for SKCs that
-- are in no file yet.
with skc_forecasts as (
    select * from {{ ref('int_skc_forecasts') }}
),

base as (
    select * from {{ ref('int_base_forecasts') }}
    where level = 'subcategory_weekly'
),

sums as (
    select
        skc_forecasts.origin,
        skc_forecasts.subcategory,
        skc_forecasts.period_start,
        sum(skc_forecasts.units) as units,
        coalesce(sum(skc_forecasts.units) filter (
            where not coalesce(skcs.first_sale_date <= skc_forecasts.origin, false)
        ), 0) as unsold_skc_units,
        sum(skc_forecasts.season_effect) as season_effect,
        sum(skc_forecasts.holiday_effect) as holiday_effect,
        sum(skc_forecasts.promotion_effect) as promotion_effect
    from skc_forecasts
    inner join {{ ref('dim_skc') }} as skcs on skc_forecasts.skc = skcs.skc
    group by skc_forecasts.origin, skc_forecasts.subcategory, skc_forecasts.period_start
),

-- Launches already in the product file are part of the expected newcomers, not on top of them.
with_remainder as (
    select
        sums.* exclude (unsold_skc_units),
        base.horizon,
        {{ exact('greatest(base.units * shares.new_skc_share - sums.unsold_skc_units, 0)') }}
            as new_skc_units
    from sums
    inner join base using (origin, subcategory, period_start)
    left join {{ ref('int_new_skc_shares') }} as shares using (origin, subcategory, horizon)
)

select
    with_remainder.* replace (with_remainder.units + with_remainder.new_skc_units as units),
    base.history_periods,
    {{ rescaled_quantiles('base', 'with_remainder.units + with_remainder.new_skc_units') }}
from with_remainder inner join base using (origin, subcategory, period_start)
