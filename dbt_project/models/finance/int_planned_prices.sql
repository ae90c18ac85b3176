-- A row for each origin, SKC with a promotion or a listed price, and month ahead: the mean price on
-- its days to come, with and without a promotion. Stores count by their size.
with origins as (
    select * from {{ ref('int_origins') }}
    where grain = 'month' and by_skc and not by_store
),

promotions as (
    select * from {{ ref('int_promotion_days') }}
),

listed as (
    select * from {{ ref('int_shelf_prices') }}
),

planned as (
    select distinct
        origins.origin,
        promotions.skc
    from promotions
    inner join origins
        on promotions.day - origins.seen_through between 1 and 31 * origins.horizon
    union
    select distinct
        origins.origin,
        listed.skc
    from listed cross join origins
),

days as (
    select
        origin,
        pairs.store,
        skc,
        stores.size,
        {{ each_period('stores.seen_through + 1', 'stores.seen_through + 31 * horizon', "'day'") }}
            as day
    from planned
    inner join origins using (origin)
    inner join {{ ref('int_store_skcs') }} as pairs using (origin, skc)
    inner join {{ ref('int_stores') }} as stores using (origin, store)
),

-- A listed price that falls for the promotion is not discounted again.
priced as (
    select
        days.*,
        promotions.promotion_id is not null as is_promoted,
        coalesce(today.price * usual.share_of_listed, usual.price) as shelf_price,
        coalesce(earlier.price * usual.share_of_listed, usual.price) as price_before,
        if(
            promotions.discount > 0,
            least(shelf_price, greatest(shelf_price, price_before) * (1 - promotions.discount)),
            shelf_price
        ) as day_price
    from days
    inner join {{ ref('int_usual_prices') }} as usual using (origin, skc)
    left join promotions using (store, skc, day)
    asof left join listed as today
        on days.store = today.store and days.skc = today.skc and days.day >= today.start_date
    asof left join listed as earlier
        on
            days.store = earlier.store
            and days.skc = earlier.skc
            and coalesce(promotions.start_date, days.day) > earlier.start_date
),

adjustments as (
    select
        origins.origin,
        days.store,
        days.skc,
        days.day,
        sum(days.units - days.model_units) as change
    from {{ ref('int_adjusted_days') }} as days inner join origins on origins.is_live
    group by all
)

select
    origin,
    skc,
    cast(date_trunc('month', day) as date) as month_start,
    coalesce(sum(size) filter (where is_promoted) / sum(size), 0) as promoted_share,
    sum(cast(day_price * size as decimal(38, 9))) filter (where is_promoted)
    / sum(size) filter (where is_promoted) as promoted_price,
    sum(cast(day_price * size as decimal(38, 9))) filter (where not is_promoted)
    / sum(size) filter (where not is_promoted) as regular_price,
    min(day_price) as lowest_price,
    max(day_price) as highest_price,
    coalesce(sum({{ exact('adjustments.change * day_price') }}), 0) as adjustment_revenue
from priced left join adjustments using (origin, store, skc, day)
group by origin, skc, month_start
