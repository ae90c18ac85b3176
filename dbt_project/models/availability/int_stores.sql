-- A row for each cutoff and store that has traded by then or is about to, with its first and last
-- day. A store that is opening borrows from its like store, or else from one of median size.
with store_days as (
    select * from {{ ref('int_store_days') }}
    where lines > 0
),

habits as (
    select * from {{ ref('int_store_habits') }}
),

listed as (
    select * from {{ ref('stg_stores') }}
),

places as (
    select * from (select distinct store from store_days) as selling
    full outer join listed using (store)
),

traded as (
    select
        cutoffs.origin,
        store_days.store,
        min(store_days.sale_date) as first_day,
        {{ first_sales('store_days.sale_date', 'store_days.units') }} as sales,
        max(store_days.sale_date, 3) as last_days,
        sum(store_days.units) as units
    from store_days
    inner join {{ ref('int_cutoffs') }} as cutoffs on store_days.sale_end <= cutoffs.seen_through
    group by cutoffs.origin, store_days.store
),

stores as (
    select
        cutoffs.origin,
        cutoffs.seen_through,
        cutoffs.reach_day,
        stores.store,
        stores.like_store,
        traded.units,
        traded.last_days[1] as last_sale_date,
        habits.size,
        habits.pattern,
        case
            when traded.store is null and stores.open_date <= cutoffs.seen_through
                then stores.open_date
        end as overdue_since,
        case
            when stores.open_date is null then traded.first_day
            when traded.store is null then greatest(stores.open_date, cutoffs.seen_through + 1)
            else {{ real_start(
                'stores.open_date', 'traded.sales', 'coverage.first_day', 'cutoffs.seen_through'
            ) }}
        end as start_date,
        -- Three days of sales after a closing date overrule it.
        if(traded.last_days[3] > stores.close_date, null, stores.close_date) as close_date,
        if(traded.store is null, stores.open_date + 91, start_date + 28) > cutoffs.seen_through
        and stores.open_date > coverage.first_day as is_opening
    from places as stores
    cross join {{ ref('int_cutoffs') }} as cutoffs
    cross join {{ ref('int_coverage') }} as coverage
    left join traded on cutoffs.origin = traded.origin and stores.store = traded.store
    left join habits on cutoffs.origin = habits.origin and stores.store = habits.store
    where
        traded.store is not null
        or (
            is_opening and start_date <= cutoffs.reach_day
            and stores.kind is distinct from 'warehouse'
            and stores.store not in (
                select listed.supplied_by from listed
                where listed.store != listed.supplied_by
            )
        )
),

established as (
    select
        origin,
        store,
        size,
        median(size) over (partition by origin) as median_size
    from stores
    where size > 0 and is_opening is not true and coalesce(close_date >= seen_through, true)
),

typical as (
    select * from established
    qualify row_number() over (partition by origin order by abs(size - median_size), store) = 1
),

models as (
    select
        stores.*,
        if(stores.is_opening, coalesce(likes.store, typical.store), null) as model_store,
        coalesce(likes.size, typical.size) as model_size,
        coalesce(likes.size, typical.median_size) as expected_size,
        likes.pattern as like_pattern,
        greatest(stores.seen_through - stores.start_date + 1, 0)
        / case coverage.sales_grain when 'day' then 1 when 'week' then 7 else 30 end as periods_open
    from stores
    cross join {{ ref('int_coverage') }} as coverage
    left join typical on stores.origin = typical.origin
    left join stores as likes
        on
            stores.origin = likes.origin
            and stores.like_store = likes.store
            and stores.store != likes.store
            and likes.size > 0
)

select
    models.origin,
    models.seen_through,
    models.reach_day,
    models.store,
    models.start_date,
    models.close_date,
    models.overdue_since,
    models.last_sale_date,
    models.model_store as like_store,
    -- Its sales a period over its like store's, shrunk by half a period at the size expected of it.
    (coalesce(models.units, 0) + models.expected_size / 2)
    / (models.periods_open + 0.5) / models.model_size as like_scale,
    {{ exact('coalesce(models.size, models.expected_size, 0) + 0.001') }} as size,
    coalesce(total.pattern, [day / 7 for day in range(7)]) as total_pattern,
    coalesce(models.pattern, models.like_pattern, total_pattern) as pattern
from models left join habits as total on models.origin = total.origin and total.store is null
