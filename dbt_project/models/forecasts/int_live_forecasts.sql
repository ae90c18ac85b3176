-- A row for each level, series and period of the forecast made at as_of.
with live as (
    select * from {{ ref('int_published_forecasts') }}
    where origin = (select settings.as_of from {{ ref('int_settings') }} as settings)
),

backtested_levels as (
    select distinct level from {{ ref('int_origins') }}
    where not is_live
)

select
    * exclude (origin),
    origin as as_of,
    case
        when skc is null
            then subcategory in (select subcategory from {{ ref('rpt_top_subcategories') }})
        else skc in (select skc from {{ ref('rpt_top_skcs') }})
    end as is_top,
    level in (select level from backtested_levels) as is_backtested
from live
