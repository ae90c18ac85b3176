-- A row for each origin and subcategory: the say that its own forecast has over the sum of its
-- SKCs' before any backtest. Where a wide range turns over fast, the total is far steadier than
-- the sum of forecasts for SKCs that are dying and SKCs that don't exist yet.
with skcs as (
    select
        origin,
        subcategory,
        skc,
        sum(units) as units
    from {{ ref('int_bottom_forecasts') }}
    where skc is not null and has_started
    group by origin, subcategory, skc
),

-- As many equal sellers as would spread the sales as widely.
ranges as (
    select
        origin,
        subcategory,
        pow(sum(units), 2) / nullif(sum(cast(pow(units, 2) as decimal(38, 6))), 0) as width
    from skcs
    group by origin, subcategory
),

-- Over the next quarter, whatever the horizon.
turnover as (
    select
        origin,
        shares.subcategory,
        max(shares.new_skc_share) as share
    from {{ ref('int_new_skc_shares') }} as shares
    cross join {{ ref('int_settings') }} as settings
    where shares.horizon <= if(settings.base_grain = 'week', 12, 3)
    group by origin, shares.subcategory
)

select
    origin,
    subcategory,
    coalesce(ranges.width, 0) * turnover.share as launches,
    round(launches * launches / (3 + launches * launches), 9) as say
from ranges inner join turnover using (origin, subcategory)
