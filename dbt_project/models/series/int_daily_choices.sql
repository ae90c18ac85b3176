-- A row for each daily level, origin and series forecast there. A backtest takes the SKCs that were
-- top in the three months up to its origin: today's best sellers are hindsight.
with origins as (
    select * from {{ ref('int_daily_origins') }}
),

settings as (
    select * from {{ ref('raw_settings') }}
),

known_series as (
    select
        origins.level,
        origins.origin,
        origins.is_live,
        series.series
    from origins
    inner join {{ ref('int_series') }} as series
        on origins.weekly_level = series.level and origins.origin >= series.known_on
),

recent_sales as (
    select
        known_series.origin,
        known_series.series,
        sum(sales.revenue) as revenue,
        sum({{ exact('sales.units') }}) as units
    from known_series
    inner join {{ ref('fct_sales') }} as sales
        on
            known_series.series = sales.skc
            and sales.sale_date
            between known_series.origin + 1 - interval 3 month and known_series.origin
    where known_series.level = 'skc_daily' and not known_series.is_live
    group by known_series.origin, known_series.series
),

top_skcs as (
    select
        origin,
        series
    from recent_sales
    where units > 0
    qualify
        row_number() over (
            partition by origin order by revenue desc nulls last, units desc, series asc
        ) <= (select top_skc_count from settings)
    union all
    select
        origins.origin,
        ranking.skc as series
    from {{ ref('rpt_top_skcs') }} as ranking
    inner join origins on origins.is_live and origins.level = 'skc_daily'
)

select
    known_series.level,
    known_series.origin,
    known_series.series
from known_series
cross join settings
left join top_skcs
    on known_series.origin = top_skcs.origin and known_series.series = top_skcs.series
where
    known_series.level = 'subcategory_daily'
    or settings.daily_skcs = 'all'
    or top_skcs.series is not null
