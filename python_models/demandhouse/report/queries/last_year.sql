-- A row for each total that can be set against last year like for like: demand against demand, in
-- the stores that trade all through both spans.
with periods as (
    select grain, period_start, period_end, year_before, sum(units) as units
    from outlook_periods
    group by all
),

spans as (
    select
        periods.grain,
        min(periods.period_start) as first_day,
        max(periods.period_end) as last_day,
        min(periods.year_before) as first_day_before,
        max(
            if(periods.grain = 'week', periods.year_before + 6, last_day(periods.year_before))
        ) as last_day_before,
        sum(periods.units) as units,
        sum(period_sales.demand) as demand_before
    from periods
    left join period_sales
        on periods.grain = period_sales.grain and periods.year_before = period_sales.period_start
    group by periods.grain
    having count(period_sales.demand) = count(*)
),

sold_before as (
    select spans.grain, fct_sales.store, sum(fct_sales.units) as units
    from fct_sales
    inner join spans on fct_sales.sale_date between spans.first_day_before and spans.last_day_before
    where fct_sales.skc in (select skc from dim_skc where is_goods)
    group by all
),

-- A store's share of the weeks stands for its share of the months too.
forecast as (
    select store, sum(units) as units from fct_forecast_store_skc_weekly group by store
),

stores as (
    select
        spans.grain,
        sold_before.units as units_before,
        forecast.units,
        coalesce(dim_store.open_date, dim_store.first_row_date) <= spans.last_day as has_opened,
        coalesce(
            sold_before.units > 0
            and dim_store.first_row_date <= spans.first_day_before + 6
            and coalesce(dim_store.close_date >= spans.last_day, true)
            and coalesce(forecast.units > 0, not exists (from forecast)),
            false
        ) as is_comparable
    from spans
    cross join dim_store
    left join sold_before on spans.grain = sold_before.grain and dim_store.store = sold_before.store
    left join forecast on dim_store.store = forecast.store
    where
        dim_store.kind is distinct from 'warehouse' and coalesce(has_opened, forecast.units > 0)
        and (sold_before.units > 0 or coalesce(dim_store.close_date >= spans.first_day, true))
),

shares as (
    select
        grain,
        count_if(is_comparable) as stores,
        count_if(not is_comparable) as other_stores,
        if(other_stores = 0, 1, sum(units) filter (where is_comparable) / sum(units)) as share,
        sum(units_before) filter (where is_comparable) / sum(units_before) as share_before
    from stores
    group by grain
),

holidays as (
    select
        spans.grain,
        unnest(string_split(dim_date.holiday_names, ', ')) as holiday,
        dim_date.date_day between spans.first_day and spans.last_day as is_now,
        dim_date.date_day between spans.first_day_before and spans.last_day_before as is_before
    from dim_date cross join spans
    where is_now or is_before
),

moved as (
    select grain, list(holiday order by holiday) as moved_holidays
    from (from holidays select grain, holiday group by all having bool_or(is_now) != bool_or(is_before))
    group by grain
)

select
    grain,
    spans.units * shares.share / (spans.demand_before * shares.share_before) - 1 as change,
    shares.stores,
    shares.other_stores,
    moved.moved_holidays
from spans
inner join shares using (grain)
left join moved using (grain)
where isfinite(change)
