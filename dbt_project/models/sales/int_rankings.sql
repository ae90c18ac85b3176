-- A row for each cutoff and top SKC or subcategory: by revenue in the window, then by units, then
-- by code. The default windows are the three and the four months up to the origin.
with kinds as (
    select
        unnest(['skc', 'subcategory']) as kind,
        unnest([top_skc_count, top_subcategory_count]) as places,
        unnest([top_skc_start, top_subcategory_start]) as given_start,
        unnest([top_skc_end, top_subcategory_end]) as given_end,
        unnest([3, 4]) as months
    from {{ ref('raw_settings') }}
),

windows as (
    select
        cutoffs.origin,
        cutoffs.seen_through,
        cutoffs.purpose = 'live' as is_live,
        kinds.kind,
        kinds.places,
        least(kinds.given_end, cutoffs.origin) as window_end,
        coalesce(kinds.given_start, cast(window_end + 1 - to_months(kinds.months) as date))
            as window_start
    from {{ ref('int_cutoff_dates') }} as cutoffs cross join kinds
    where is_live or (kinds.kind = 'skc' and cutoffs.origin = cutoffs.base_origin)
),

totals as (
    select
        windows.*,
        if(windows.kind = 'skc', skcs.skc, nullif(skcs.subcategory, 'unknown')) as code,
        sum(sales.revenue) as revenue,
        {{ total('sales.units') }} as units
    from {{ ref('fct_sales') }} as sales
    inner join windows
        on
            sales.sale_date
            between windows.window_start and least(windows.window_end, windows.seen_through)
    inner join {{ ref('int_skcs') }} as skcs
        on windows.origin = skcs.origin and sales.skc = skcs.skc
    where skcs.is_goods
    group by all
)

select
    * exclude (seen_through, places),
    cast(row_number() over (
        partition by origin, kind order by revenue desc nulls last, units desc, code asc
    ) as integer) as rank
from totals
where units > 0 and code is not null
qualify rank <= places
