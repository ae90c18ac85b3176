-- A row for each level, series, input and period, with the span of origins that it holds for: what
-- promotions, events and listed prices say about it. A subcategory has its SKCs' promotions and
-- events, each counting for that SKC's share of its units in the year to the origin.
with campaigns as not materialized (
    select * from {{ ref('int_series_campaigns') }}
),

origins as (
    select * from {{ ref('int_origins') }}
    where grain != 'day' and not by_store
),

skc_shares as (
    select
        level,
        origin,
        series,
        origins.grain,
        skcs.subcategory,
        sum({{ exact('history.units') }}) as skc_units,
        skc_units / sum(skc_units) over (partition by level, origin, skcs.subcategory) as share
    from {{ ref('int_series') }} as skcs
    inner join origins using (level, origin)
    inner join {{ ref('int_series_history') }} as history using (level, series)
    where
        origins.by_skc
        and {{ is_known('history', 'origin') }}
        and history.period_start > origin - 365
        and history.units > 0
    group by level, origin, series, origins.grain, skcs.subcategory
),

of_skcs as (
    select
        origins.level,
        origin,
        skc_shares.subcategory as series,
        campaigns.input,
        campaigns.period_start,
        round(sum(cast(campaigns.amount * skc_shares.share as decimal(18, 12))), 6) as amount
    from campaigns
    inner join skc_shares using (level, series)
    inner join origins using (origin, grain)
    where not origins.by_skc and {{ is_known('campaigns', 'origin') }}
    group by all
),

own as (
    select
        campaigns.* exclude (known_on, known_until),
        origins.origin
    from campaigns inner join origins using (level)
    where not origins.by_skc and {{ is_known('campaigns', 'origins.origin') }}
),

all_rows as (
    select
        level,
        series,
        origin as known_on,
        origin as known_until,
        input,
        period_start,
        coalesce(of_skcs.amount, own.amount) as amount
    from of_skcs full outer join own using (level, origin, series, input, period_start)
    union all by name
    select * from campaigns
    anti join origins on campaigns.level = origins.level and not origins.by_skc
    union all by name
    select * from {{ ref('int_series_prices') }}
)

select * replace (cast(amount as double) as amount) from all_rows
