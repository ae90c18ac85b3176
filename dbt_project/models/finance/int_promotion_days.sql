-- A row for each store, SKC and day on promotion. Where two overlap, the day is the deeper one's,
-- or else the narrower's.
with pairs as (
    select distinct
        pairs.store,
        pairs.skc,
        {{ each_scope('pairs') }} as scope
    from {{ ref('int_store_skcs') }} as pairs
),

calendar as (
    select
        min(date_day) as first_day,
        max(date_day) as last_day
    from {{ ref('int_calendar') }}
),

days as (
    select
        promotions.promotion_id,
        promotions.start_date,
        promotions.discount,
        pairs.store,
        pairs.skc,
        (promotions.skc is null, promotions.subcategory is null, promotions.store is null) as width,
        {{ each_period(
            'greatest(start_date, first_day)', 'least(end_date, last_day)', "'day'"
        ) }} as day
    from {{ ref('fct_promotions') }} as promotions
    inner join pairs on {{ applies('promotions', 'pairs') }}
    cross join calendar
)

select * exclude (width) from days
qualify row_number() over (
    partition by store, skc, day order by discount desc nulls last, width asc, promotion_id asc
) = 1
