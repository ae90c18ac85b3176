-- A row for each forecast ever published, adjustment that it held, and period. This query gives the
-- rows of this build; the YAML beside it has dbt add them to those of earlier builds.
with build as (
    select distinct
        forecast_id,
        as_of,
        built_at,
        data_folder,
        is_demo
    from {{ ref('int_build_forecast') }}
)

select
    build.*,
    adjustments.* exclude (status, model_units, units, written_in),
    effects.first_day,
    effects.last_day,
    effects.model_units,
    effects.units
from {{ ref('fct_adjustments') }} as adjustments
inner join {{ ref('int_adjustment_effects') }} as effects using (adjustment_id)
cross join build
where adjustments.status = 'applied'
order by adjustment_id, effects.first_day
