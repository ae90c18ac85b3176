-- A row for each series that the report can draw: the ones that matter most, as many as fit.
with forecasts as (
    select
        *,
        max(horizon) over (partition by level) as horizons
    from (
        select 'skc_weekly' as level, skc as series, week_start as period_start, *
        from marts.fct_forecast_skc_weekly
        union all by name
        select 'subcategory_weekly' as level, subcategory as series, week_start as period_start, *
        from marts.fct_forecast_subcategory_weekly
        union all by name
        select 'subcategory_monthly' as level, subcategory as series, month_start as period_start, *
        from marts.fct_forecast_subcategory_monthly
    ) as every_level
),

flagged as (
    select skc from marts.rpt_stock_exceptions
    qualify row_number() over (partition by exception order by rank) <= 100
    union all
    (
        select skc from marts.fct_replenishment
        where status = 'order'
        order by order_cost desc nulls last, order_units desc, store asc, skc asc
        limit 100
    )
),

shown as (
    select
        level,
        series,
        min(period_start) as first_period,
        max(period_start) as last_period,
        row_number() over (
            partition by level
            order by
                bool_or(is_top or skc in (select flagged.skc from flagged)) desc nulls last,
                round(sum(units), 3) desc,
                series asc
        ) as position
    from forecasts
    group by level, series, horizons
    -- A longer horizon takes more room for each series.
    qualify position <= case level when 'skc_weekly' then 2000 else 300 end
        * 36 / (24 + greatest(horizons, 12))
),

sales as (
    select
        unnest(['skc_weekly', 'subcategory_weekly']) as level,
        unnest([skc, subcategory]) as series,
        week_start as period_start,
        units,
        is_complete
    from marts.fct_skc_weekly
    where
        week_start > (select as_of - 105 * 7 from marts.rpt_build_info)
        and skc in (select skc from marts.dim_skc where is_goods)
    union all
    select 'subcategory_monthly', subcategory, month_start, units, is_complete
    from marts.fct_subcategory_monthly
    where month_start > (select as_of - interval 37 month from marts.rpt_build_info)
),

sold as (
    select
        sales.level,
        sales.series,
        sales.period_start,
        round(sum(sales.units) filter (where sales.is_complete), 1) as units
    from sales inner join shown using (level, series)
    where sales.period_start <= shown.last_period
    group by all
),

-- Each past period as the latest backtest before it saw it.
backtests as (
    select
        level,
        series,
        period_start,
        round(arg_max(units, origin), 1) as units
    from marts.fct_model_forecasts inner join shown using (level, series)
    where model = 'published' and not is_live and period_start < shown.first_period
    group by level, series, period_start
),

history as (
    select
        sold.level,
        sold.series,
        min(sold.period_start) as sold_from,
        list(sold.units order by sold.period_start) as sold,
        min(backtests.period_start) as backtest_from,
        list(backtests.units order by sold.period_start)[
            list_position(list(sold.period_start order by sold.period_start), backtest_from):
        ] as backtest
    from sold left join backtests using (level, series, period_start)
    group by sold.level, sold.series
),

-- A warehouse that an earlier release built lacks some effects.
drivers as (
    select * from marts.rpt_forecast_drivers
    union all by name
    select 0 as event_effect, 0 as price_effect, 0 as adjustment_effect where false
),

future as (
    select
        forecasts.level,
        forecasts.series,
        min(forecasts.period_start) as forecast_from,
        list(
            [round(forecasts.units, 2), round(forecasts.p10, 1), round(forecasts.p90, 1)]
            order by forecasts.period_start
        ) as forecast,
        list_transform([
            sum(drivers.base_units - coalesce(forecasts.new_skc_units, 0)),
            sum(drivers.season_effect),
            sum(drivers.holiday_effect),
            sum(drivers.event_effect),
            sum(drivers.price_effect),
            sum(drivers.promotion_effect),
            sum(drivers.adjustment_effect),
            sum(coalesce(forecasts.new_skc_units, 0)),
            sum(drivers.units)
        ], lambda units: round(units, 2)) as drivers,
        max(drivers.history_periods) as periods
    from forecasts
    semi join shown using (level, series)
    inner join drivers using (level, series, period_start)
    group by forecasts.level, forecasts.series
),

stock as (
    select
        'skc_weekly' as level,
        skc as series,
        [sum(on_hand), sum(on_order), sum(order_units)] as stock,
        arg_min(status, (status != 'order', status != 'transfer', status)) as status
    from marts.fct_replenishment
    where on_hand is not null
    group by skc
)

select
    shown.level,
    shown.series,
    left(skcs.name, 80) as name,
    left(skcs.subcategory, 40) as subcategory,
    history.* exclude (level, series),
    future.* exclude (level, series),
    stock.stock,
    stock.status
from shown
inner join future using (level, series)
left join history using (level, series)
left join stock using (level, series)
left join marts.dim_skc as skcs on shown.level = 'skc_weekly' and shown.series = skcs.skc
order by shown.level, shown.position
