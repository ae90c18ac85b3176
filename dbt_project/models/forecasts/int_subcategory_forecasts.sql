-- A row for each origin, subcategory and week: the sum of its SKCs, plus a remainder for SKCs that
-- are in no file yet.
with base as (
    select * from {{ ref('int_base_forecasts') }}
    where level = 'subcategory_weekly'
),

sums as (
    select
        origin,
        subcategory,
        period_start,
        sum(units) as units,
        sum(season_effect) as season_effect,
        sum(holiday_effect) as holiday_effect,
        sum(promotion_effect) as promotion_effect
    from {{ ref('int_skc_forecasts') }}
    group by origin, subcategory, period_start
),

with_remainder as (
    select
        sums.*,
        base.horizon,
        {{ exact('base.units * coalesce(shares.new_skc_share, 0)') }} as new_skc_units
    from sums
    inner join base using (origin, subcategory, period_start)
    left join {{ ref('int_new_skc_shares') }} as shares using (origin, subcategory, horizon)
)

select
    with_remainder.* replace (with_remainder.units + with_remainder.new_skc_units as units),
    base.history_periods,
    {{ rescaled_quantiles('base', 'with_remainder.units + with_remainder.new_skc_units') }}
from with_remainder inner join base using (origin, subcategory, period_start)
