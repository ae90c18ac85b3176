-- A row for each origin, subcategory and horizon: over the past year, the share of a week's units
-- that came from SKCs which were not known that many weeks earlier.
with skcs as (
    select * from {{ ref('dim_skc') }}
),

-- Where the product file lists launches ahead, SKCs with a launch date are no surprise.
origins as (
    select
        *,
        coalesce(origin < (select max(launch_date) from skcs), false) as lists_launches
    from {{ ref('int_origins') }}
    where level = 'subcategory_weekly'
),

-- At the start of the data, and after a missing export, every SKC looks new.
weeks as (
    select
        period_start,
        period_end,
        is_complete,
        count(*) filter (where is_complete) over (
            order by period_start rows between 3 preceding and current row
        ) = 4 as is_settled
    from {{ ref('int_periods') }}
    where grain = 'week'
),

units_by_age as (
    select
        skcs.subcategory,
        history.period_start,
        history.known_on,
        skcs.launch_date is not null as has_launch_date,
        -- 0 in the week of the first sale.
        (history.period_start + 6 - skcs.first_sale_date) // 7 as age_weeks,
        sum({{ exact('history.demand_units - history.lost_units') }}) as units
    from {{ ref('int_series_history') }} as history
    inner join skcs on history.series = skcs.skc
    where history.level = 'skc_weekly'
    group by all
),

subcategories as (
    select distinct subcategory from units_by_age
),

horizons as (
    select
        origin,
        lists_launches,
        cast(unnest(generate_series(1, horizon)) as integer) as horizon
    from origins
),

evidence as (
    select
        horizons.*,
        weeks.period_start
    from horizons
    inner join weeks on weeks.period_end between horizons.origin - 363 and horizons.origin
    inner join weeks as earlier on weeks.period_start - 7 * horizons.horizon = earlier.period_start
    where weeks.is_complete and earlier.is_settled
),

shares as (
    select
        evidence.origin,
        evidence.horizon,
        units_by_age.subcategory,
        sum(units_by_age.units) filter (
            where units_by_age.age_weeks < evidence.horizon
            and not (evidence.lists_launches and units_by_age.has_launch_date)
        ) / nullif(sum(units_by_age.units), 0) as share
    from evidence
    inner join units_by_age
        on
            evidence.period_start = units_by_age.period_start
            and evidence.origin >= units_by_age.known_on
    group by evidence.origin, evidence.horizon, units_by_age.subcategory
)

select
    horizons.origin,
    horizons.horizon,
    subcategories.subcategory,
    -- The share only grows with the horizon, which also covers horizons beyond the evidence.
    max(coalesce(shares.share, 0)) over (
        partition by horizons.origin, subcategories.subcategory order by horizons.horizon
    ) as new_skc_share
from horizons
cross join subcategories
left join shares
    on
        horizons.origin = shares.origin
        and horizons.horizon = shares.horizon
        and subcategories.subcategory = shares.subcategory
