-- The rows of fit_responses, with their store and SKC.
select
    series.store,
    series.skc,
    responses.* exclude (series)
from {{ ref('fit_responses') }} as responses
inner join {{ ref('int_series') }} as series using (series)
semi join {{ ref('int_response_origins') }} using (level, origin)
