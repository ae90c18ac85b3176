-- A row for each place that stock is planned in, with the warehouse that buys for it, if any.
-- A store whose line in the store file names no warehouse gets one that no other store names: the
-- one in its region, or else the one with most stock.
with places as (
    select
        places.place,
        bool_or(places.is_warehouse) as is_warehouse,
        bool_or(places.is_in_total) as is_in_total,
        max(places.counted_units) as counted_units
    from {{ ref('int_stock_places') }} as places
    group by places.place
),

listed as (
    select
        places.*,
        stores.region,
        if(places.is_in_total, null, stores.supplied_by) as supplied_by,
        coalesce(cast(ceil(stores.transfer_days) as integer), settings.transfer_days)
            as transfer_days
    from places
    left join {{ ref('stg_stores') }} as stores on places.place = stores.store
    cross join {{ ref('raw_settings') }} as settings
),

unclaimed as (
    select * from listed as warehouses
    where
        is_warehouse
        and coalesce(supplied_by = place, true)
        and not exists (
            select 1 from listed
            where not listed.is_warehouse and listed.supplied_by = warehouses.place
        )
),

stores as (
    select
        listed.place,
        nullif(coalesce(listed.supplied_by, unclaimed.place), listed.place) as warehouse
    from listed left join unclaimed on true
    where not listed.is_warehouse
    qualify row_number() over (
        partition by listed.place
        order by
            coalesce(listed.region = unclaimed.region, false) desc,
            unclaimed.counted_units desc nulls last,
            unclaimed.place asc
    ) = 1
),

-- The warehouses that supply a place or sell. Any other is an overflow for the largest of these.
busy as (
    select listed.* from listed
    where
        listed.is_warehouse
        and (
            listed.place in (select stores.warehouse from stores)
            or listed.place in (select others.supplied_by from listed as others)
            or listed.place in (
                select places.place from {{ ref('int_stock_places') }} as places
                inner join {{ ref('dim_store') }} as sellers using (store)
                where sellers.first_row_date is not null
            )
        )
)

select
    listed.place,
    listed.is_warehouse,
    case
        when not listed.is_warehouse then stores.warehouse
        when listed.supplied_by is not null then listed.supplied_by
        when listed.place in (select busy.place from busy) then listed.place
        else coalesce(
            (select arg_max(busy.place, (busy.counted_units, busy.place)) from busy), listed.place
        )
    end as warehouse,
    listed.region,
    listed.transfer_days
from listed left join stores using (place)
