-- The row of int_origins at which responses to promotions are measured: by store, if there are any.
select origins.* from {{ ref('int_origins') }} as origins
where
    origins.is_live
    and origins.is_base_grain
    and origins.by_skc
    and if(
        exists (select 1 from {{ ref('stg_promotions') }}), origins.is_bottom, not origins.by_store
    )
