-- How much of each coming week's demand is due to the season, holidays, events, prices,
-- promotions and adjustments?
select
    period_start as week_start,
    round(sum(units)) as units,
    round(sum(season_effect)) as from_season,
    round(sum(holiday_effect)) as from_holidays,
    round(sum(event_effect)) as from_events,
    round(sum(price_effect)) as from_prices,
    round(sum(promotion_effect)) as from_promotions,
    round(sum(adjustment_effect)) as from_adjustments
from {{ ref('rpt_forecast_drivers') }}
where level = 'subcategory_weekly'
group by period_start
order by period_start
