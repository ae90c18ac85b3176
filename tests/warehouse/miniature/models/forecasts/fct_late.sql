select nullif(units, 13) as units from {{ ref('fit_units') }}
