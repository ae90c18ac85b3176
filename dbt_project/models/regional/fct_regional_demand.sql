-- A row for each region and year in the regional files.
with regional as (
    select * from {{ ref('int_regional') }}
),

headers as (
    select min(header_of['demand']) as measure from {{ ref('raw_files') }}
    where table_name = 'regional' and ignored is null
)

select
    regional.region,
    regional.year,
    regional.demand,
    headers.measure
from regional
cross join headers
order by regional.region, regional.year
