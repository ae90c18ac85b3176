-- A row for each series drawn, with its forecast and what that is made of.
select
    level,
    series,
    min(forecasts.period_start) as forecast_from,
    list(
        [cut(forecasts.units, 2), cut(forecasts.p10, 2), cut(forecasts.p90, 2)]
        order by forecasts.period_start
    ) as forecast,
    {
        'sold_so_far': cut(sum(forecasts.sold_units), 2),
        'season_effect': cut(sum(drivers.season_effect), 2),
        'holiday_effect': cut(sum(drivers.holiday_effect), 2),
        'event_effect': cut(sum(drivers.event_effect), 2),
        'price_effect': cut(sum(drivers.price_effect), 2),
        'promotion_effect': cut(sum(drivers.promotion_effect), 2),
        'adjustment_effect': cut(sum(drivers.adjustment_effect), 2),
        'new_skc_effect': cut(sum(forecasts.new_skc_units), 2)
    } as effects,
    cut(sum(forecasts.units), 2) as total,
    max(drivers.history_periods) as periods
from series_forecasts as forecasts
inner join shown_series using (level, series)
left join rpt_forecast_drivers as drivers using (level, series, period_start)
group by level, series, shown_series.position
order by level, shown_series.position
