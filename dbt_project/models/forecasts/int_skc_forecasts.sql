-- A row for each origin, SKC and week: the sum of its stores, with its quantiles moved to match.
with sums as (
    select
        origin,
        skc,
        period_start,
        sum(units) as units,
        sum(season_effect) as season_effect,
        sum(holiday_effect) as holiday_effect,
        sum(promotion_effect) as promotion_effect
    from {{ ref('int_store_skc_forecasts') }}
    group by origin, skc, period_start
),

base as (
    select * from {{ ref('int_base_forecasts') }}
    where level = 'skc_weekly'
)

select
    sums.*,
    base.subcategory,
    base.horizon,
    base.history_periods,
    {{ rescaled_quantiles('base', 'sums.units') }}
from sums inner join base using (origin, skc, period_start)
