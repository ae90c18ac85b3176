-- The rows of fit_responses, with their store and SKC.
select
    series.store,
    series.skc,
    responses.* exclude (series)
from {{ ref('fit_responses') }} as responses
inner join {{ ref('int_series') }} as series using (series)
inner join {{ ref('int_origins') }} as origins using (level, origin)
where origins.measures_responses
