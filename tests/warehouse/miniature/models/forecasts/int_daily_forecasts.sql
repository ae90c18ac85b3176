-- The miniature forecasts weeks only.
select * from {{ ref('int_published_forecasts') }}
where false
