-- A row a region and year, with the demand that models may learn from.
with regional as (
    select * from {{ ref('stg_regional') }}
),

settings as (
    select * from {{ ref('raw_settings') }}
),

-- Yearbooks print 0 for a figure that was not collected.
reported as (
    select
        region,
        year,
        case when demand > 0 then demand end as actual_demand,
        features
    from regional
),

-- Only an as_of that the user set hides years: the sales' last day says nothing about freight.
known as (
    select
        reported.*,
        case
            when settings.as_of is null or make_date(reported.year, 12, 31) <= settings.as_of
                then reported.actual_demand
        end as demand
    from reported
    cross join settings
)

select
    region,
    year,
    demand,
    actual_demand,
    max(year) filter (where demand is not null) over (partition by region) as last_known_year,
    features
from known
