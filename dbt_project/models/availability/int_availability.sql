-- What was on sale when: a row for each cutoff, store, SKC and interval in which it was not, and
-- why. No SKC means the whole store, and no row means on sale. An SKC's own intervals never
-- overlap.
with stores as (
    select * from {{ ref('int_stores') }}
),

pairs as (
    select * from {{ ref('int_store_skcs') }}
),

closures as (
    select * from {{ ref('int_store_closures') }}
),

not_started as (
    select
        pairs.origin,
        pairs.store,
        pairs.skc,
        coverage.first_day,
        pairs.start_date - 1 as last_day,
        if(pairs.starts_with_store, 'store not open', 'not launched') as reason
    from pairs
    inner join {{ ref('int_coverage') }} as coverage on pairs.start_date > coverage.first_day
),

stockouts as (
    select
        pairs.origin,
        pairs.store,
        pairs.skc,
        greatest(lost.first_day, pairs.start_date) as first_day,
        least(lost.last_day, stores.seen_through) as last_day,
        greatest(
            7 * lost.units_a_day
            - lost.units_while_out / {{ trade('lost.first_day', 'lost.last_day', 'pattern') }},
            0
        ) as lost_a_week,
        -- After 13 weeks with no count in stock, its sales are taken as they are, zeros included.
        stores.seen_through - greatest(lost.out_since, pairs.start_date) >= 91
        and bool_or(lost.last_day >= stores.seen_through)
            over (partition by pairs.origin, pairs.store, pairs.skc, lost.out_since) as is_given_up,
        stores.seen_through
    from {{ ref('int_lost_sales') }} as lost
    inner join pairs on lost.store = pairs.store and lost.skc = pairs.skc
    inner join stores on pairs.origin = stores.origin and pairs.store = stores.store
    where
        greatest(lost.known_on, lost.first_day) <= stores.seen_through
        and coalesce(lost.disproved_on > stores.seen_through, true)
),

retired as (
    select
        origin,
        store,
        skc,
        first_day,
        last_day,
        'retired' as reason
    from stockouts
    where is_given_up and last_day = seen_through and last_day - first_day >= 91
),

-- A store is open between its closures. One made-up closure in 1900 starts its first open interval.
edges as (
    select * from closures
    union all by name
    select
        origin,
        store,
        date '1900-01-01' as last_day
    from stores
),

open_intervals as (
    select
        edges.origin,
        edges.store,
        edges.last_day + 1 as first_day,
        lead(edges.first_day - 1, 1, date '9000-01-01')
            over (partition by edges.origin, edges.store order by edges.last_day) as last_day
    from edges
),

not_recorded as (
    select
        pairs.origin,
        store,
        skc,
        greatest(periods.first_day, pairs.start_date) as first_day,
        least(periods.last_day, stores.seen_through) as last_day,
        'not recorded' as reason
    from {{ ref('stg_unknown_periods') }} as periods
    inner join pairs using (store, skc)
    inner join stores using (origin, store)
),

out_of_stock as (
    select
        * exclude (is_given_up, seen_through),
        'out of stock' as reason
    from stockouts
    where not is_given_up
),

-- Stock-outs and unrecorded periods are cut to the days on which their store was open.
while_open as (
    select
        intervals.* replace (
            greatest(intervals.first_day, open_intervals.first_day) as first_day,
            least(intervals.last_day, open_intervals.last_day) as last_day
        )
    from (
        select * from out_of_stock
        union all by name
        select * from not_recorded
    ) as intervals
    inner join open_intervals using (origin, store)
    where
        greatest(intervals.first_day, open_intervals.first_day)
        <= least(intervals.last_day, open_intervals.last_day)
),

intervals as (
    select * from not_started
    union all by name
    select * from closures
    union all by name
    select * from while_open
    union all by name
    select * from retired
)

select * exclude (wording)
from intervals inner join {{ ref('int_availability_reasons') }} using (reason)
