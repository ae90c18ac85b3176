-- A row for each series drawn, with what it sold, and how the backtests did on it.
with sales as (
    select
        unnest(['skc_weekly', 'subcategory_weekly']) as level,
        unnest([skc, subcategory]) as series,
        week_start as period_start,
        units,
        lost_units,
        is_complete
    from fct_skc_weekly
    where
        week_start > (select as_of - 105 * 7 from rpt_build_info)
        and skc in (select skc from dim_skc where is_goods)
    union all
    select 'subcategory_monthly', subcategory, month_start, units, lost_units, is_complete
    from fct_subcategory_monthly
    where month_start > (select as_of - interval 37 month from rpt_build_info)
    union all
    select 'skc_monthly', skcs.skc, months.period_start, coalesce(sold.units, 0), 0, true
    from dim_skc as skcs
    inner join period_sales as months
        on months.grain = 'month' and months.period_start >= date_trunc('month', skcs.first_row_date)
    left join (
        select skc, date_trunc('month', sale_date) as period_start, sum(units) as units
        from fct_sales
        where skc in (select series from shown_series where level = 'skc_monthly')
        group by all
    ) as sold on skcs.skc = sold.skc and months.period_start = sold.period_start
    where
        skcs.skc in (select series from shown_series where level = 'skc_monthly')
        and months.period_start > (select as_of - interval 37 month from rpt_build_info)
),

sold as (
    select
        level,
        series,
        sales.period_start,
        cut(sum(sales.units) filter (where sales.is_complete), 2) as units,
        cut(sum(sales.lost_units), 2) as lost_units
    from sales inner join shown_series using (level, series)
    where sales.period_start <= shown_series.last_period
    group by all
),

backtests as (
    select * from fct_model_forecasts inner join shown_series using (level, series)
    where model in ('published', 'naive') and not is_live
),

-- Each past period as the latest backtest before it saw it.
latest as (
    select level, series, period_start, cut(arg_max(units, origin), 2) as units
    from backtests
    where model = 'published' and period_start < first_period
    group by all
),

scores as (
    select
        level,
        series,
        sum(actual_units) filter (where model = 'published') as actual,
        cut(sum(abs(units - actual_units)) filter (where model = 'published') / actual, 4) as wape,
        cut(sum(abs(units - actual_units)) filter (where model = 'naive') / actual, 4) as naive_wape,
        wape < naive_wape as beats_naive,
        max(horizon) as last_horizon,
        count(distinct origin) as origins
    from backtests
    where actual_units is not null
    group by level, series
    having actual > 0
),

periods as (
    select
        level,
        series,
        list(period_start order by period_start) as starts,
        list(sold.units order by period_start) as sold,
        list(sold.lost_units order by period_start) as lost,
        list(latest.units order by period_start) as backtest
    from sold left join latest using (level, series, period_start)
    group by level, series
)

select
    periods.* exclude (starts),
    starts[1] as sold_from,
    -- Dates are left out where the periods follow each other, as they nearly always do.
    if(
        len(starts) = 1 + if(
            level like '%weekly', (starts[-1] - starts[1]) // 7, datediff('month', starts[1], starts[-1])
        ),
        null,
        starts
    ) as starts,
    scores.* exclude (level, series, actual)
from periods left join scores using (level, series)
order by level, series
