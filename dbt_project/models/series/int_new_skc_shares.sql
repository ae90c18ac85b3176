-- A row for each origin, subcategory and horizon of the base grain: over the past year, the share
-- of a period's units that came from SKCs which were not known that many periods earlier.
with skcs as (
    select * from {{ ref('int_skcs') }}
),

-- Where the product file lists launches ahead, SKCs with a launch date are no surprise.
origins as (
    select
        origins.*,
        if(origins.grain = 'week', 7, 30.4) as period_days,
        count(skcs.skc) > 0 as lists_launches
    from {{ ref('int_origins') }} as origins
    inner join {{ ref('int_cutoffs') }} as cutoffs on origins.origin = cutoffs.origin
    left join skcs
        on
            origins.origin = skcs.origin
            and skcs.launch_date between origins.origin + 1 and cutoffs.reach_day
    where origins.is_base_grain and origins.by_skc and not origins.by_store
    group by all
),

units_by_age as (
    select
        origins.origin,
        origins.horizon,
        origins.period_days,
        skcs.subcategory,
        {{ period_end('history.period_start', 'origins.grain') }} as period_end,
        round((origins.seen_through - period_end) / origins.period_days - 0.45) as periods_ago,
        -- 0 in the period of the first sale.
        floor((period_end - skcs.first_sale_date) / ceil(origins.period_days)) as age,
        origins.lists_launches and skcs.launch_date is not null as is_listed,
        sum({{ exact('history.kept_units') }}) as units
    from {{ ref('int_series_history') }} as history
    inner join origins
        on history.level = origins.level and {{ is_known('history', 'origins.origin') }}
    inner join skcs on origins.origin = skcs.origin and history.series = skcs.skc
    where period_end <= origins.seen_through
    group by all
),

traded as (
    select distinct
        origin,
        horizon,
        period_days,
        periods_ago
    from units_by_age
    where units > 0
),

-- At the start of the data, and after a missing export, every SKC looks new for a month.
settled as (
    select * from traded
    qualify
        lead(periods_ago, if(period_days = 7, 3, 1)) over (partition by origin order by periods_ago)
        = periods_ago + if(period_days = 7, 3, 1)
),

evidence as (
    select
        origin,
        traded.periods_ago,
        cast(settled.periods_ago - traded.periods_ago as integer) as horizon
    from traded inner join settled using (origin)
    where
        settled.periods_ago - traded.periods_ago between 1 and traded.horizon
        and traded.periods_ago * traded.period_days < 364
),

shares as (
    select
        origin,
        evidence.horizon,
        sales.subcategory,
        sum(sales.units) filter (where sales.age < evidence.horizon and not sales.is_listed)
        / nullif(sum(sales.units), 0) as share
    from evidence inner join units_by_age as sales using (origin, periods_ago)
    group by origin, evidence.horizon, sales.subcategory
),

-- The share only grows with the horizon.
seen_shares as (
    select
        origin,
        shares.subcategory,
        cast(steps.horizon as integer) as horizon,
        max(shares.horizon) as seen_horizon,
        cast(coalesce(max(shares.share), 0) as double) as share
    from shares
    inner join origins using (origin)
    cross join unnest(range(1, origins.horizon + 1)) as steps (horizon)
    where shares.horizon <= steps.horizon
    group by origin, shares.subcategory, steps.horizon
)

-- Launches go on beyond the evidence. A short history overstates their pace, as slow sellers pass
-- for new, so the share grows more slowly than it would at that pace.
select
    origin,
    subcategory,
    horizon,
    round(1 - pow(greatest(1 - share, 0), pow(horizon / seen_horizon, 0.7)), 9) as new_skc_share
from seen_shares
