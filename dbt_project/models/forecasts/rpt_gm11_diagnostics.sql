-- A row for each monthly origin and subcategory: GM(1,1)'s parameters and its two checks.
with fits as (
    select
        *,
        list_max(relative_residuals) as worst_residual,
        list_max(ratio_deviations) as worst_deviation
    from {{ ref('fit_gm11_diagnostics') }}
),

forecasts as (
    select
        origin,
        series as subcategory,
        nullif(fallback, '') as fallback
    from {{ ref('fit_candidates') }}
    where model = 'gm11' and horizon = 1
)

select
    forecasts.origin,
    forecasts.subcategory,
    fits.months,
    fits.passes_ratio_test,
    fits.shift,
    fits.a,
    fits.b,
    case when isfinite(fits.worst_residual) then fits.worst_residual end as max_relative_residual,
    case
        when fits.worst_residual < 0.1 then 'high'
        when fits.worst_residual < 0.2 then 'general'
        when fits.worst_residual is not null then 'failed'
    end as residual_grade,
    case when isfinite(fits.worst_deviation) then fits.worst_deviation end as max_ratio_deviation,
    case
        when fits.worst_deviation < 0.1 then 'high'
        when fits.worst_deviation < 0.2 then 'general'
        when fits.worst_deviation is not null then 'failed'
    end as deviation_grade,
    forecasts.fallback
from forecasts left join fits using (origin, subcategory)
order by forecasts.origin, forecasts.subcategory
