-- A row a region and year that bp_lm was trained on. This is its in-sample fit, not its accuracy.
with fitted as (
    select * from {{ ref('fit_regional_in_sample') }}
),

regional as (
    select * from {{ ref('int_regional') }}
)

select
    fitted.region,
    fitted.year,
    fitted.fitted_demand,
    regional.demand as training_demand,
    abs(fitted.fitted_demand / regional.demand - 1) as in_sample_error,
    fitted.hidden_units
from fitted
inner join regional on fitted.region = regional.region and fitted.year = regional.year
order by fitted.region, fitted.year
